#include "app/gui/experiment/sweep_library.h"

#include "core/sweep/sweep_file.h"

#include <QDir>
#include <QUuid>

namespace bellbird::gui {

namespace fs = std::filesystem;

SweepLibrary::Entry SweepLibrary::read(const fs::path& path) {
    const fs::path file = fs::absolute(QFileInfo(path).isDir() ? sweepFileIn(path) : path);
    return {std::make_shared<const SweepResult>(loadSweepResult(file)), QFileInfo(file).lastModified(), file};
}

void SweepLibrary::keepIn(const fs::path& folder) {
    folder_ = fs::absolute(folder);
    reading_.start(tr("Reading the stored sweeps"), [this, folder](const Context& context) {
        std::vector<Entry> stored;
        QStringList refusals;
        for (const QFileInfo& file : QDir(folder).entryInfoList({"*.json"}, QDir::Files, QDir::Time)) {
            context.throwIfCancelled();
            try {
                stored.push_back(read(file.filesystemFilePath()));
            } catch (const FileError& error) {
                refusals << error.message();
            }
        }
        return [this, stored, refusals] {
            for (const Entry& entry : stored) {
                if (!std::ranges::contains(entries_, entry.file, &Entry::file)) {
                    entries_.push_back(entry);
                }
            }
            emit changed();
            if (!refusals.empty()) {
                emit troubled(refusals.join(u'\n'));
            }
        };
    });
}

fs::path SweepLibrary::newFile() const {
    return folder_.empty() ? fs::path() : folder_ / toPath(QUuid::createUuid().toString(QUuid::Id128) + u".json");
}

void SweepLibrary::update(size_t job, const std::shared_ptr<const SweepResult>& result, const fs::path& file) {
    if (const auto entry = std::ranges::find(entries_, job, &Entry::job); entry != entries_.end()) {
        entry->result = result;
        emit changed();
    } else {
        add({result, QDateTime::currentDateTime(), file, job});
    }
}

void SweepLibrary::add(Entry entry) {
    std::erase_if(entries_, [&](const Entry& old) { return !old.file.empty() && old.file == entry.file; });
    entries_.insert(entries_.begin(), std::move(entry));
    emit changed();
    emit added();
}

void SweepLibrary::remove(size_t index) {
    const Entry& entry = entries_[index];
    std::error_code failure;
    if (owns(entry) && !entry.file.empty()) {
        fs::remove(entry.file, failure);
    }
    if (failure) {
        emit troubled(tr("%1 could not be deleted.").arg(toText(entry.file)));
        return;
    }
    entries_.erase(entries_.begin() + index);
    emit changed();
}

} // namespace bellbird::gui
