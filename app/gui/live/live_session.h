#pragma once

#include "app/gui/paths.h"
#include "app/gui/task.h"
#include "core/audio/decode.h"
#include "core/experiment/model.h"
#include "core/methods/timeline.h"

#include <mutex>

namespace bellbird {
struct Raster;
}

namespace bellbird::gui {

using SharedAnswers = std::shared_ptr<const std::vector<Answer>>;

/// What a model makes of one song, or of the microphone's last seconds.
struct Hearing {
    Model model;
    /// The microphone's has no path.
    Track track;
    std::optional<Analysis> whole;
    bool silent = false;
    QString problem;
    /// These come after the verdict.
    std::vector<Moment> moments;
    std::shared_ptr<const Raster> spectrogram;
};

/// The models that can be chosen in Live, and the classifying that they do. Choosing another classifies again.
class LiveSession : public QObject {
    Q_OBJECT
public:
    LiveSession();

    QStringList modelTitles() const;
    size_t chosenModel() const { return chosen_; }
    void chooseModel(size_t index);
    void addModel(const QString& title, const Model& model);

    /// One audio file is a song; anything else gives a table.
    void open(const Paths& paths);
    void openSong(const std::filesystem::path& path);
    /// Takes the latest mono samples, which end at `seconds`. They are dropped while the last are still in work.
    void hear(std::vector<float> samples, int fromRate, double seconds);

    std::array<Task*, 2> tasks() { return {&following_, &listing_}; }

signals:
    void modelsChanged();
    /// Before anything is known of it.
    void songOpened(const std::filesystem::path& path);
    void heard(const bellbird::gui::Hearing& hearing);
    void listed(const bellbird::Model& model, const bellbird::gui::SharedAnswers& answers);
    void failed(const QString& message);

private:
    /// A model that is read when a worker thread first needs it.
    struct Entry {
        QString title;
        std::optional<Model> model;
        std::mutex reading;

        Model get();
    };
    void list();
    void follow(const Hearing& hearing, const DecodedSound& samples);

    std::vector<std::shared_ptr<Entry>> models_;
    size_t chosen_ = 0;
    std::filesystem::path song_;
    Paths files_;
    std::vector<Moment> overheard_;
    Task preparing_;
    Task following_;
    Task listing_;
    Task overhearing_{this};
};

} // namespace bellbird::gui
