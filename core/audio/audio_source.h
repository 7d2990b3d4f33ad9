#pragma once

#include <QString>

#include <filesystem>
#include <memory>
#include <span>

namespace bellbird {

/// Marks the demo's files, so that results on them are known for what they are wherever the files go.
inline constexpr std::string_view syntheticComment = "Synthetic music made by Bellbird";

struct AudioFormat {
    QString codec;
    int sampleRate = 0;
    int channels = 0;
    /// The file's comment is `syntheticComment`.
    bool synthetic = false;
};

/// In order of severity.
enum class Integrity : uint8_t {
    Intact,
    /// The header declares no length, or less audio than the file holds. All of it is decoded.
    StaleHeader,
    /// The file holds less than it declares, or part of it does not decode.
    Damaged,
};

/// Decodes one file from start to end.
class AudioSource {
public:
    virtual ~AudioSource() = default;

    /// The format of the block last read, or of the first. It may change between the streams of a chained file.
    virtual const AudioFormat& format() const = 0;
    /// What the file says of its length, which may be a guess or wrong; 0 if it says nothing.
    virtual double declaredSeconds() const = 0;
    /// The next interleaved samples, valid until the next call; none at the end.
    virtual std::span<const float> read() = 0;
    /// Meaningful once `read` has come to the end.
    virtual Integrity integrity() const = 0;
};

/// Selects the decoder by the file's content, not its name. Throws FileError if there is none.
std::unique_ptr<AudioSource> openAudioSource(const std::filesystem::path& path);

/// Stops FFmpeg's libraries from writing to standard error, for the whole process.
void silenceFfmpeg();

} // namespace bellbird
