#pragma once

#include "app/gui/collection.h"
#include "core/base/parameters.h"
#include "core/methods/member.h"

#include <QWidget>

class QLabel;

namespace bellbird {
class TickGrid;
}

namespace bellbird::gui {

/// The subspaces that the data offers by the learners, with a tick for each model to train.
class MemberGrid : public QWidget {
    Q_OBJECT
public:
    MemberGrid(const Settings& settings, const Dataset& dataset);

    std::vector<Member> cells() const;

signals:
    void edited();

private:
    void count();

    std::vector<QString> subspaces_;
    std::vector<QString> learners_;
    TickGrid* grid_;
    QLabel* count_;
};

} // namespace bellbird::gui
