#pragma once

#include <QString>

namespace bellbird {

/// One cell of an ensemble's grid, by the IDs of its subspace and its learner.
struct Member {
    QString subspace;
    QString learner;

    bool operator==(const Member&) const = default;
};

} // namespace bellbird
