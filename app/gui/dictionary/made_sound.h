#pragma once

#include "core/audio/mono_signal.h"
#include "core/dataset/dataset.h"

#include <QTemporaryDir>

namespace bellbird::gui {

/// A computed sound in a file, which is what the player takes. The file lasts as long as this does.
class MadeSound {
public:
    /// The player shows the name, which holds no user's text. Throws FileError.
    MadeSound(const QString& name, Signal signal);

    const Track& track() const { return track_; }

private:
    QTemporaryDir folder_;
    Track track_;
};

} // namespace bellbird::gui
