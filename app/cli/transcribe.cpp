#include "app/cli/commands.h"
#include "core/audio/decode.h"
#include "core/audio/midi_file.h"
#include "core/base/json.h"
#include "core/features/transcription.h"

namespace bellbird::cli {

namespace fs = std::filesystem;

void transcribe(const Arguments& arguments, const Context& context) {
    const fs::path& input = arguments.data.front();
    if (isMidiFile(input)) {
        throw FileError(input, Text::tr("a MIDI file already; only audio is transcribed"));
    }
    arguments.createOutputGuard().requireWritable(arguments.out);
    requireExpectedFormat(arguments, isMidiFile,
                          Text::tr("%1 exists and is not a MIDI file; use --overwrite to replace it"));
    const Recording recording = decodeRecording(input, context);
    context.announce(Text::tr("Transcribing"));
    const Notes notes = bellbird::transcribe(recording.samples, context);
    writeMidiFile(arguments.out, notes);

    std::vector<Problem> problems;
    if (recording.damaged) {
        problems.emplace_back(input, recording.damageReport());
    }
    printProblems(problems);
    print(arguments,
          {{"path", toText(arguments.out)},
           {"notes", notes.size()},
           {"duration", recording.seconds()},
           {"problems", problems}},
          Text::tr("Wrote %n note(s) to %1", nullptr, static_cast<int>(notes.size())).arg(toText(arguments.out)));
}

} // namespace bellbird::cli
