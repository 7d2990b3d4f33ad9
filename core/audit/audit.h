#pragma once

#include "core/dataset/edits.h"

namespace bellbird {

/// Something about the data that its user should know.
struct Finding {
    /// The gravest first.
    enum class Kind : uint8_t {
        GivesClassAway,
        ConflictingLabels,
        Unreadable,
        Silent,
        Short,
        Damaged,
        Unlabelled,
        RareClass,
        Repeat,
        Clipped,
    };
    struct Member {
        size_t row = 0;
        /// Where in the track to listen, in seconds.
        double start = 0;
    };

    Kind kind = Kind::Unreadable;
    QString message;
    /// Of repeats, the one that is best kept comes first.
    std::vector<Member> members;

    /// The rows whose exclusion settles it. None where that would be no cure.
    std::vector<size_t> surplus() const;
};

/// Reviews a dataset whose tracks have been examined, and which still has the unusable ones. Sorted by kind.
std::vector<Finding> audit(const Dataset& examined);

/// For scripts: "rare-class".
std::string_view idOf(Finding::Kind kind);
QString titleOf(Finding::Kind kind);

} // namespace bellbird
