#pragma once

#include <QString>

#include <filesystem>
#include <functional>
#include <optional>
#include <vector>

class QWidget;

namespace bellbird {

struct FileType {
    QString name;
    QString suffix;
};

/// Implemented by a window whose inputs the saves and exports of its descendants must not replace.
class InputOwner {
public:
    virtual ~InputOwner() = default;
    virtual bool isInput(const std::filesystem::path& file) const = 0;
};

/// A name typed without a suffix gets that of the chosen type. If it names an input of an `InputOwner` among the
/// ancestors of `parent`, a message says so and nothing is returned.
std::optional<std::filesystem::path> askWhereToSave(QWidget* parent, const QString& title, const QString& name,
                                                    const std::vector<FileType>& types);

/// Asks where to save, calls `write`, and shows the Error that it may throw.
void exportAs(QWidget* parent, const QString& title, const QString& name, const std::vector<FileType>& types,
              const std::function<void(const std::filesystem::path&)>& write);

// These give nothing if the user cancels. Any file may be chosen, since Bellbird goes by content.
std::vector<std::filesystem::path> askForFiles(QWidget* parent, const QString& title);
std::vector<std::filesystem::path> askForFolder(QWidget* parent, const QString& title);

} // namespace bellbird
