#include "app/gui/live/live_session.h"

#include "app/gui/sonogram_raster.h"
#include "core/audio/decode.h"
#include "core/audio/resampler.h"
#include "core/dataset/read_credit.h"

namespace bellbird::gui {

namespace fs = std::filesystem;

Model LiveSession::Entry::get() {
    const std::scoped_lock lock(reading);
    if (!model) {
        model = Model::load(Model::builtInFile());
    }
    return *model;
}

LiveSession::LiveSession() : models_{std::make_shared<Entry>(tr("Built-in: ten genres"))} {
    connect(&overhearing_, &Task::failed, this, &LiveSession::failed);
    // If this fails, the first song says why.
    preparing_.start({}, [builtIn = models_.front()](const Context& /*context*/) {
        builtIn->get();
        return [] {};
    });
}

QStringList LiveSession::modelTitles() const {
    QStringList titles;
    std::ranges::transform(models_, std::back_inserter(titles), &Entry::title);
    return titles;
}

void LiveSession::addModel(const QString& title, const Model& model) {
    models_.push_back(std::make_shared<Entry>(title, model));
    chooseModel(models_.size() - 1);
}

void LiveSession::chooseModel(size_t index) {
    chosen_ = index;
    overhearing_.cancel();
    overheard_.clear();
    emit modelsChanged();
    if (!files_.empty()) {
        list();
    }
    if (!song_.empty()) {
        openSong(song_);
    }
}

void LiveSession::open(const Paths& paths) {
    if (paths.size() == 1 && hasAudioSuffix(paths.front())) {
        openSong(paths.front());
        return;
    }
    files_ = paths;
    list();
}

void LiveSession::list() {
    listing_.start(tr("Classifying"), [this, entry = models_[chosen_], files = files_](const Context& context) {
        const Model model = entry->get();
        return [this, model, answers = std::make_shared<const std::vector<Answer>>(model.classify(files, context))] {
            emit listed(model, answers);
        };
    });
}

void LiveSession::openSong(const fs::path& path) {
    song_ = path;
    overhearing_.cancel();
    const auto judge = [this, path, entry = models_[chosen_]](const Context& context) -> Task::Completion {
        Hearing hearing{entry->get(), {.path = path, .credit = readTrackCredit(path)}};
        try {
            const Recording recording = decodeRecording(path, context);
            context.advance(0.5);
            hearing.track.format = recording.format;
            hearing.track.seconds = recording.seconds();
            hearing.problem = recording.damageReport();
            hearing.whole = hearing.model.pipeline().analyse(recording.samples, context.part(0.5));
            return [this, hearing, samples = recording.samples] {
                emit heard(hearing);
                follow(hearing, samples);
            };
        } catch (const SilentFile&) {
            hearing.silent = true;
        } catch (const Error& error) {
            hearing.problem = error.message();
        }
        return [this, hearing] { emit heard(hearing); };
    };
    following_.start(tr("Listening to %1").arg(toText(path.filename())), judge);
    emit songOpened(song_);
}

void LiveSession::follow(const Hearing& hearing, const DecodedSound& samples) {
    following_.start(tr("Following the song"), [this, hearing, samples](const Context& context) {
        Hearing followed = hearing;
        followed.spectrogram = std::make_shared<Raster>(spectrogramOf(samples, context));
        followed.moments = followRecording(hearing.model.pipeline(), samples, context);
        return [this, followed] { emit heard(followed); };
    });
}

void LiveSession::hear(std::vector<float> samples, int fromRate, double seconds) {
    song_.clear();
    following_.cancel();
    if (overhearing_.isRunning()) {
        return;
    }
    overhearing_.start({}, [this, entry = models_[chosen_], raw = std::move(samples), fromRate,
                            seconds](const Context& context) {
        const std::vector<float> signal = resample(raw, fromRate, analysisRate);
        const double start = seconds - static_cast<double>(raw.size()) / fromRate;
        Hearing hearing{entry->get()};
        hearing.whole = analyseLatest(hearing.model.pipeline(), signal, context);
        hearing.silent = !hearing.whole;
        hearing.spectrogram = std::make_shared<Raster>(spectrogramOf(signal, context, start));
        return [this, hearing, start, seconds]() mutable {
            std::erase_if(overheard_,
                          [&](const Moment& one) { return one.toSeconds <= start || one.toSeconds >= seconds; });
            overheard_.push_back({overheard_.empty() ? start : overheard_.back().toSeconds, seconds, hearing.whole});
            hearing.moments = overheard_;
            emit heard(hearing);
        };
    });
}

} // namespace bellbird::gui
