#include "widgets/frame/file_dialogs.h"

#include "core/base/error.h"

#include <QFileDialog>
#include <QMessageBox>

namespace bellbird {

namespace {

std::vector<std::filesystem::path> answerOf(QFileDialog& dialog, QFileDialog::FileMode mode) {
    dialog.setFileMode(mode);
    std::vector<std::filesystem::path> paths;
    if (dialog.exec() == QDialog::Accepted) {
        std::ranges::transform(dialog.selectedFiles(), std::back_inserter(paths), toPath);
    }
    return paths;
}

bool isInput(const QObject* object, const std::filesystem::path& file) {
    for (; object != nullptr; object = object->parent()) {
        if (const auto* owner = dynamic_cast<const InputOwner*>(object)) {
            return owner->isInput(file);
        }
    }
    return false;
}

void showWarning(QWidget* parent, const QString& title, const QString& message) {
    QMessageBox box(QMessageBox::Warning, title, message, QMessageBox::Ok, parent);
    box.setTextFormat(Qt::PlainText);
    box.exec();
}

} // namespace

std::optional<std::filesystem::path> askWhereToSave(QWidget* parent, const QString& title, const QString& name,
                                                    const std::vector<FileType>& types) {
    QStringList filters;
    for (const FileType& type : types) {
        filters << type.name + u" (*." + type.suffix + u')';
    }
    QFileDialog dialog(parent->window(), title);
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setNameFilters(filters);
    dialog.setDefaultSuffix(types.front().suffix);
    dialog.selectFile(QString(name).replace(u'/', u'-'));
    QObject::connect(&dialog, &QFileDialog::filterSelected, &dialog, [&](const QString& filter) {
        dialog.setDefaultSuffix(types[std::max<qsizetype>(0, filters.indexOf(filter))].suffix);
    });
    const auto paths = answerOf(dialog, QFileDialog::AnyFile);
    if (paths.empty()) {
        return std::nullopt;
    }
    if (isInput(parent, paths.front())) {
        showWarning(parent, title,
                    Text::tr("%1 is an input, which is never replaced. Nothing was saved; choose another name.")
                        .arg(toText(paths.front())));
        return std::nullopt;
    }
    return paths.front();
}

void exportAs(QWidget* parent, const QString& title, const QString& name, const std::vector<FileType>& types,
              const std::function<void(const std::filesystem::path&)>& write) {
    try {
        if (const auto path = askWhereToSave(parent, title, name, types)) {
            write(*path);
        }
    } catch (const Error& error) {
        showWarning(parent, title, error.message());
    }
}

std::vector<std::filesystem::path> askForFiles(QWidget* parent, const QString& title) {
    QFileDialog dialog(parent->window(), title);
    return answerOf(dialog, QFileDialog::ExistingFiles);
}

std::vector<std::filesystem::path> askForFolder(QWidget* parent, const QString& title) {
    QFileDialog dialog(parent->window(), title);
    dialog.setOption(QFileDialog::ShowDirsOnly);
    return answerOf(dialog, QFileDialog::Directory);
}

} // namespace bellbird
