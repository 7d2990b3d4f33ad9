#pragma once

#include "core/audio/audio_source.h"
#include "core/audio/mono_signal.h"
#include "core/base/context.h"
#include "core/base/error.h"

#include <filesystem>
#include <memory>

namespace bellbird {

inline constexpr double shortestRecordingSeconds = 0.05;
inline constexpr int longestRecordingHours = 6;

// For sound and MIDI alike.
QString damageReportFor(double secondsRead);
/// Throws FileError past `longestRecordingHours`.
void requireWithinLimit(double seconds, const std::filesystem::path& path);

/// What reading a file to its end has shown.
struct RecordingFacts {
    AudioFormat format;
    /// In samples at the analysis rate.
    size_t length = 0;
    /// Part of the file could not be read, and the sound is the rest.
    bool damaged = false;
    /// The header's length is wrong, and the audio was decoded to the end of the file.
    bool hasStaleHeader = false;
    double clippedShare = 0;

    double seconds() const { return static_cast<double>(length) / analysisRate; }
    /// For the user; empty if the file is whole.
    QString damageReport() const;
};

class Spool;

/// A file's sound in mono at the analysis rate. Past ten minutes it lies in a temporary file, at 318 MB an hour, and
/// not in the program's own memory. Immutable, and cheap to copy.
class DecodedSound {
public:
    DecodedSound() = default;
    explicit DecodedSound(std::shared_ptr<Spool> written);

    const float* begin() const { return signal_.data(); }
    const float* end() const { return signal_.data() + signal_.size(); }
    const float* data() const { return signal_.data(); }
    size_t size() const { return signal_.size(); }
    bool empty() const { return signal_.empty(); }
    const float& operator[](size_t index) const { return signal_[index]; }

private:
    std::shared_ptr<Spool> spool_;
    Signal signal_;
};

struct Recording : RecordingFacts {
    DecodedSound samples;
};

class ShortFile : public FileError {
public:
    using FileError::FileError;
};

class SilentFile : public FileError {
public:
    using FileError::FileError;
};

/// Throws FileError, with the reason, for a file that is unreadable, silent, too short or too long.
Recording decodeRecording(const std::filesystem::path& path, const Context& context = Context());

/// The same for loops over many files. Long recordings take turns, so that those being worked on, and their
/// temporary files, have no more than three hours of sound together, or else are one.
/// `work` must not open another in this way.
void withRecording(const std::filesystem::path& path, const Context& context,
                   const std::function<void(const Recording&)>& work);

struct SoundSink {
    /// Starts the sound afresh: a file may be read a second time, from one channel.
    /// The length is only what the file declares, or 0.
    std::function<void(size_t expectedLength)> begin;
    std::function<void(Signal)> take;
};

/// Hands over, block by block, the very samples that `decodeRecording` gives, and throws as it does.
RecordingFacts streamRecording(const std::filesystem::path& path, const SoundSink& sink, const Context& context);

/// Whether the name ends like an audio file's. Only folder scans ask: decoding goes by content.
bool hasAudioSuffix(const std::filesystem::path& path);
/// The suffixes that `hasAudioSuffix` knows, with their dots.
std::span<const std::string_view> audioSuffixes();

} // namespace bellbird
