#pragma once

#include "core/base/error.h"
#include "widgets/views/table_model.h"

namespace bellbird::gui {

inline Rows problemRows(const std::vector<Problem>& problems) {
    return {{Text::tr("File"), Text::tr("Folder"), Text::tr("Problem")},
            problems.size(),
            [problems](size_t row, size_t column) {
                const auto& [path, message] = problems[row];
                return Cell{std::array{toText(path.filename()), toText(path.parent_path()), message}[column]};
            }};
}

} // namespace bellbird::gui
