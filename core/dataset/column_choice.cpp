#include "core/dataset/column_choice.h"

namespace bellbird {

void ColumnChoice::overrideWith(const ColumnChoice& other) {
    label = other.label ? other.label : label;
    id = other.id ? other.id : id;
    group = other.group ? other.group : group;
    folds = other.folds ? other.folds : folds;
    audio = other.audio ? other.audio : audio;
    ignored.append_range(other.ignored);
    included.append_range(other.included);
}

} // namespace bellbird
