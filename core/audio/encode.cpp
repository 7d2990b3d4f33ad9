#include "core/audio/encode.h"

#include "core/base/files.h"

#include <sndfile.h>

namespace bellbird {

void writeFlac(const std::filesystem::path& path, Signal signal, const QString& comment) {
    writeThroughDescriptor(path, [&](int descriptor) -> std::optional<std::string> {
        SF_INFO info{.samplerate = analysisRate, .channels = 1, .format = SF_FORMAT_FLAC | SF_FORMAT_PCM_16};
        SNDFILE* sound = sf_open_fd(descriptor, SFM_WRITE, &info, SF_FALSE);
        if (!sound) {
            return sf_strerror(nullptr);
        }
        sf_set_string(sound, SF_STR_COMMENT, comment.toUtf8().constData());
        sf_command(sound, SFC_SET_CLIPPING, nullptr, SF_TRUE);
        const bool written = sf_writef_float(sound, signal.data(), std::ssize(signal)) == std::ssize(signal);
        if (sf_close(sound) != 0 || !written) {
            return sf_error_number(SF_ERR_SYSTEM);
        }
        return std::nullopt;
    });
}

} // namespace bellbird
