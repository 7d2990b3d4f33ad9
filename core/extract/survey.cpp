#include "core/extract/survey.h"

#include "core/audio/midi_file.h"
#include "core/audit/repeat_search.h"
#include "core/base/json.h"
#include "core/base/parallel.h"
#include "core/import/joining.h"

#include <QStringList>

namespace bellbird {

namespace {

/// What one pass over a file shows.
struct Hearing {
    RecordingFacts facts;
    Digest content;
    Fingerprint fingerprint;

    Json toJson() const {
        const AudioFormat& format = facts.format;
        return {{"codec", format.codec},
                {"rate", format.sampleRate},
                {"channels", format.channels},
                {"synthetic", format.synthetic},
                {"length", facts.length},
                {"damaged", facts.damaged},
                {"stale_header", facts.hasStaleHeader},
                {"clipped", facts.clippedShare},
                {"content", {content.high, content.low}},
                {"moments", packArray<Fingerprint::Moment>(fingerprint.moments)},
                {"silent", fingerprint.silentShare}};
    }

    static Hearing fromJson(const Json& entry) {
        return {{.format = {entry.at("codec"), entry.at("rate"), entry.at("channels"), entry.at("synthetic")},
                 .length = entry.at("length"),
                 .damaged = entry.at("damaged"),
                 .hasStaleHeader = entry.at("stale_header"),
                 .clippedShare = entry.at("clipped")},
                {entry.at("content").at(0), entry.at("content").at(1)},
                {unpackArray<Fingerprint::Moment>(entry.at("moments")), entry.at("silent")}};
    }
};

/// The sound is held whole only for a visitor.
Hearing hear(const std::filesystem::path& path, const Context& context, const RecordingVisitor& visit) {
    Hearing hearing;
    if (visit) {
        withRecording(path, context, [&](const Recording& recording) {
            hearing = {recording, digestOfSound(recording.samples), fingerprintOf(recording.samples)};
            visit(hearing.content, recording.samples);
        });
        return hearing;
    }
    Hasher content;
    Fingerprinter fingerprinter;
    const auto begin = [&](size_t /*expectedLength*/) {
        content = {};
        fingerprinter.restart();
    };
    const auto take = [&](Signal block) {
        content.addBytes(std::as_bytes(block));
        fingerprinter.push(block);
    };
    hearing.facts = streamRecording(path, {begin, take}, context);
    hearing.content = content.digest();
    hearing.fingerprint = std::move(fingerprinter).finish();
    return hearing;
}

Fingerprint examineRecording(Instance& instance, const Cache& cache, const Context& context,
                             const RecordingVisitor& visit) {
    Track& track = instance.track;
    const Digest file = digestOfFile(track.path);
    const Digest key = Cache::key("track").add(file).digest();
    Hearing hearing;
    if (!cache.load(key, [&](const Json& entry) { hearing = Hearing::fromJson(entry); })) {
        hearing = hear(track.path, context, visit);
        // The new sound would be stored under the old file's name.
        requireUnchanged(track.path, file, digestOfFile(track.path));
        cache.store(key, [&] { return hearing.toJson(); }, context);
    }
    track.format = hearing.facts.format;
    track.seconds = hearing.facts.seconds();
    track.health = {.problem = hearing.facts.damageReport(),
                    .clippedShare = static_cast<float>(hearing.facts.clippedShare),
                    .silentShare = hearing.fingerprint.silentShare};
    instance.content = hearing.content;
    return std::move(hearing.fingerprint);
}

void examineMidi(Instance& instance) {
    const MidiPiece piece = readMidiFile(instance.track.path);
    instance.content = digestOfNotes(piece.notes);
    instance.track.seconds = piece.seconds();
    instance.track.health = {.problem = piece.damageReport()};
}

/// Fills in the instance's facts. Only a usable recording has a fingerprint.
Fingerprint examine(Instance& instance, const Cache& cache, const Context& context, const RecordingVisitor& visit) {
    using enum Health::State;
    Health& health = instance.track.health;
    Fingerprint fingerprint;
    try {
        if (instance.track.medium() == Medium::Midi) {
            examineMidi(instance);
        } else if (instance.track.medium() == Medium::Audio) {
            fingerprint = examineRecording(instance, cache, context, visit);
        }
        health.state = health.problem.isEmpty() ? Whole : Damaged;
    } catch (const SilentFile& error) {
        health = {Silent, error.problem().message};
    } catch (const ShortFile& error) {
        health = {TooShort, error.problem().message};
    } catch (const FileError& error) {
        health = {Unreadable, error.problem().message};
    }
    return fingerprint;
}

std::filesystem::path firstOf(std::span<const std::filesystem::path> paths) {
    return paths.empty() ? std::filesystem::path() : paths.front();
}

[[noreturn]] void refuse(const std::filesystem::path& source, const Dataset& dataset) {
    constexpr size_t mostShown = 10;
    const std::span problems(dataset.problems);
    QStringList lines{(dataset.files.empty() ? Text::tr("no usable audio in %1") : Text::tr("no usable row in %1"))
                          .arg(toText(source))};
    for (const Problem& problem : problems.first(std::min(problems.size(), mostShown))) {
        lines << problem.text();
    }
    if (problems.size() > mostShown) {
        lines << Text::tr("… and %1 more").arg(problems.size() - mostShown);
    }
    throw Error(lines.join(u"\n  "));
}

} // namespace

Digest digestOfSound(Signal signal) {
    return Hasher().addBytes(std::as_bytes(signal)).digest();
}

Digest digestOfNotes(const Notes& notes) {
    Hasher content;
    for (const Note& note : notes) {
        content.add(note.pitch).add(note.velocity).add(note.seconds.start).add(note.seconds.end);
        content.add(note.beats.start).add(note.beats.end);
    }
    return content.digest();
}

void requireUnchanged(const std::filesystem::path& path, const Digest& earlier, const Digest& now) {
    if (now != earlier) {
        throw FileError(path, Text::tr("the file changed during the run"));
    }
}

Dataset survey(const Sources& sources, const Cache& cache, const Context& context, const RecordingVisitor& visit) {
    Dataset listed = readSources(sources, context.part(0.1));
    return survey(std::move(listed), sources, cache, context.part(0.9), visit);
}

Dataset survey(Dataset dataset, const Sources& sources, const Cache& cache, const Context& context,
               const RecordingVisitor& visit) {
    examineTracks(dataset, cache, context, visit);
    keepUsable(dataset, sources);
    requireInstances(dataset, sources);
    return dataset;
}

void examineTracks(Dataset& dataset, const Cache& cache, const Context& context, const RecordingVisitor& visit) {
    if (dataset.isAll(Medium::None)) {
        context.advance(1);
        return;
    }
    const Stage stage(context, "tracks", Text::tr("Reading the tracks"));
    const size_t count = dataset.instances.size();
    std::vector<Fingerprint> fingerprints(count);
    parallelFor(count, [&](size_t row) {
        fingerprints[row] = examine(dataset.instances[row], cache, context, visit);
        context.advance(0.99 / static_cast<double>(count));
    });
    std::map<Digest, Fingerprint> byContent;
    for (size_t row = 0; row < count; ++row) {
        byContent.try_emplace(dataset.instances[row].content, std::move(fingerprints[row]));
    }
    dataset.repeats = findRepeats(byContent, context.part(0.01));
}

std::vector<size_t> keepUsable(Dataset& examined, const Sources& sources) {
    const bool labelled = !std::ranges::all_of(examined.instances, &QString::isEmpty, &Instance::label);
    std::vector<size_t> usable;
    std::array<std::vector<QString>, 2> unlabelledRows;
    for (size_t row = 0; row < examined.instances.size(); ++row) {
        const Instance& instance = examined.instances[row];
        const Health& health = instance.track.health;
        const bool lacksLabel = health.isUsable() && labelled && instance.label.isEmpty();
        if (lacksLabel && instance.track.medium() == Medium::None) {
            unlabelledRows[instance.forTesting ? 1 : 0].push_back(
                Text::tr("the row \"%1\" has no label").arg(instance.id));
        } else if (lacksLabel || !health.problem.isEmpty()) {
            examined.problems.push_back(
                {instance.track.path, lacksLabel ? Text::tr("it has no label") : health.problem});
        }
        if (health.isUsable() && !lacksLabel) {
            usable.push_back(row);
        }
    }
    addProblems(examined.problems, firstOf(sources.data), unlabelledRows[0]);
    addProblems(examined.problems, firstOf(sources.test), unlabelledRows[1]);
    if (usable.size() < examined.instances.size()) {
        examined.keep(usable);
    }
    return usable;
}

void requireInstances(const Dataset& dataset, const Sources& sources) {
    if (std::ranges::all_of(dataset.instances, &Instance::forTesting)) {
        refuse(firstOf(sources.data), dataset);
    }
    if (!sources.test.empty() && std::ranges::none_of(dataset.instances, &Instance::forTesting)) {
        refuse(sources.test.front(), dataset);
    }
}

} // namespace bellbird
