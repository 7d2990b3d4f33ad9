#include "core/methods/codebook.h"

#include "core/base/json.h"
#include "core/base/memory_budget.h"
#include "core/base/parallel.h"
#include "core/numeric/packed_rows.h"
#include "core/numeric/vectors.h"
#include "core/sparse/pooling.h"

namespace bellbird {

namespace {

// Batch-OMP holds the products of all atoms with each other: 1 GiB at this size.
constexpr size_t mostAtomsForOmp = 16384;
/// For the frames of the classes that learn side by side.
constexpr size_t learningBytes = 1400 * mebibyte;

Json dictionaryJson(const PaddedMatrix& atoms, size_t first, size_t count, const std::vector<double>& errors) {
    return {{"atoms", packRows(atoms, first, first + count)}, {"errors", errors}};
}

LearntDictionary dictionaryFromJson(const Json& json, size_t dimension) {
    LearntDictionary dictionary{unpackRows(json.at("atoms"), dimension), json.at("errors")};
    for (size_t atom = 0; atom < dictionary.atoms.rows(); ++atom) {
        expect(std::abs(dot(dictionary.atoms.paddedRow(atom), dictionary.atoms.paddedRow(atom)) - 1) < 1e-4F);
    }
    return dictionary;
}

/// Learns one class's dictionary, or finds it in the cache.
class ClassLearner {
public:
    ClassLearner(const TrainingSet& training, size_t label, const KsvdConfig& config, const Workspace& workspace)
        : name_(training.classes[label]),
          config_(config),
          workspace_(workspace),
          transform_(transformOf(config.frames.transform)) {
        for (const auto& song : training.songs) {
            if (song.label == label) {
                songs_.push_back(song.instance);
                firstFrames_.push_back(frameCount_);
                frameCount_ += transform_.frameCount(std::lround(song.instance->track.seconds * analysisRate));
            }
        }
    }

    size_t bytes() const {
        return std::min(frameCount_, config_.mostFramesPerClass) * roundUp(transform_.bins, blockLength) *
               sizeof(int16_t);
    }

    LearntDictionary learn(Seed seed, const Context& context) const {
        LearntDictionary learnt{{0, transform_.bins}, {}};
        const Digest key = cacheKey(seed);
        const auto read = [&](const Json& entry) { learnt = dictionaryFromJson(entry, transform_.bins); };
        if (songs_.empty() || workspace_.cache.load(key, read)) {
            for (size_t index = 0; index < learnt.errors.size(); ++index) {
                context.plot({name_, static_cast<int>(index + 1), learnt.errors[index]});
            }
            context.advance(1);
        } else {
            learnt = learnAfresh(seed, context);
            workspace_.cache.store(
                key, [&] { return dictionaryJson(learnt.atoms, 0, learnt.atoms.rows(), learnt.errors); }, context);
        }
        if (frameCount_ > config_.mostFramesPerClass) {
            context.warn(Text::tr("The dictionary of \"%1\" was learnt from a sample of %2 frames (max_frames).")
                             .arg(name_, QString::number(config_.mostFramesPerClass)));
        }
        if (!songs_.empty() && learnt.atoms.rows() < config_.dictionary.atoms) {
            context.warn(Text::tr("\"%1\" has fewer frames than atoms, so its dictionary is smaller.").arg(name_));
        }
        return learnt;
    }

private:
    Digest cacheKey(Seed seed) const {
        const KsvdOptions& options = config_.dictionary;
        Hasher key = Cache::key("dictionary");
        key.add(seed.value).add(config_.frames.transform).add(config_.frames.scaling).add(config_.mostFramesPerClass);
        key.add(options.atoms).add(options.sparsity).add(options.iterations).add(options.update).add(options.start);
        for (const Instance* song : songs_) {
            key.add(song->content);
        }
        return key.digest();
    }

    std::shared_ptr<const Frames> sampleOf(size_t song, const Context& context) const {
        auto frames = workspace_.frames.framesOf(*songs_[song], context);
        if (frameCount_ <= config_.mostFramesPerClass) {
            return frames;
        }
        std::vector<Frame> sample;
        for (size_t index = 0; index < frames->all().size(); ++index) {
            if (inEvenSample(firstFrames_[song] + index, frameCount_, config_.mostFramesPerClass)) {
                sample.push_back(frames->all()[index]);
            }
        }
        return std::make_shared<const Frames>(Frames::copyOf(sample));
    }

    LearntDictionary learnAfresh(Seed seed, const Context& context) const {
        std::vector<std::shared_ptr<const Frames>> owners(songs_.size());
        parallelFor(songs_.size(), [&](size_t song) { owners[song] = sampleOf(song, context); });
        std::vector<Frame> sounding;
        for (const auto& owner : owners) {
            std::ranges::copy_if(owner->all(), std::back_inserter(sounding), std::not_fn(&Frame::isZero));
        }
        if (sounding.empty()) {
            throw Error(Text::tr("the class \"%1\" has no frames with sound in them").arg(name_));
        }
        KsvdOptions options = config_.dictionary;
        options.atoms = std::min(options.atoms, sounding.size());
        return learnDictionary(sounding, transform_.bins, options, seed, name_, context);
    }

    QString name_;
    const KsvdConfig& config_;
    const Workspace& workspace_;
    const Transform& transform_;
    std::vector<const Instance*> songs_;
    std::vector<size_t> firstFrames_;
    size_t frameCount_ = 0;
};

std::shared_ptr<const PaddedMatrix> joinAtoms(const std::vector<LearntDictionary>& dictionaries) {
    size_t count = 0;
    for (const auto& dictionary : dictionaries) {
        count += dictionary.atoms.rows();
    }
    auto joined = std::make_shared<PaddedMatrix>(count, dictionaries.front().atoms.columns());
    size_t next = 0;
    for (const auto& dictionary : dictionaries) {
        for (size_t atom = 0; atom < dictionary.atoms.rows(); ++atom) {
            std::ranges::copy(dictionary.atoms.row(atom), joined->row(next++).begin());
        }
    }
    return joined;
}

} // namespace

Codebook::Codebook(const std::vector<LearntDictionary>& dictionaries, const KsvdConfig& config)
    : atoms_(joinAtoms(dictionaries)), coder_(*atoms_, config.dictionary.sparsity), windowFrames_(config.windowFrames) {
    for (const auto& dictionary : dictionaries) {
        classOfAtom_.insert(classOfAtom_.end(), dictionary.atoms.rows(), errors_.size());
        errors_.push_back(dictionary.errors);
    }
}

Codebook Codebook::learn(const TrainingSet& training, const KsvdConfig& config, const Workspace& workspace, Seed seed,
                         const Context& context) {
    const size_t classes = training.classes.size();
    if (config.dictionary.sparsity > 1 && classes * config.dictionary.atoms > mostAtomsForOmp) {
        throw UsageError(
            Text::tr("above sparsity 1 the limit is %1 atoms in all, which is %2 for each of these classes")
                .arg(mostAtomsForOmp)
                .arg(mostAtomsForOmp / classes));
    }
    const Stage stage(context, "dictionary", Text::tr("Learning dictionaries"));
    std::vector<LearntDictionary> dictionaries(classes);
    std::vector<ClassLearner> learners;
    size_t mostBytes = 0;
    for (size_t label = 0; label < classes; ++label) {
        mostBytes = std::max(mostBytes, learners.emplace_back(training, label, config, workspace).bytes());
    }
    parallelWithin(learningBytes, mostBytes, classes, [&](size_t label) {
        const Seed own = seed.derive(comparable(training.classes[label]).toStdString());
        dictionaries[label] = learners[label].learn(own, context.part(1.0 / classes));
    });
    return {dictionaries, config};
}

std::vector<Histogram> Codebook::describe(const Frames& frames, const Context& context) const {
    return poolWindows(coder_.encode(frames.all(), context), atoms(), windowFrames_);
}

std::vector<double> Codebook::usage(std::span<const Histogram> windows) const {
    std::vector<double> shares(classes());
    double total = 0;
    for (const Histogram& window : windows) {
        for (const auto [atom, weight] : window) {
            shares[classOfAtom_[atom]] += weight;
            total += weight;
        }
    }
    for (double& share : shares) {
        share = total > 0 ? share / total : 0;
    }
    return shares;
}

Json Codebook::toJson() const {
    Json json = Json::array();
    for (size_t label = 0; label < classes(); ++label) {
        const auto own = std::ranges::equal_range(classOfAtom_, label);
        json.push_back(dictionaryJson(*atoms_, own.begin() - classOfAtom_.begin(), own.size(), errors_[label]));
    }
    return json;
}

Codebook Codebook::fromJson(const Json& json, const KsvdConfig& config) {
    std::vector<LearntDictionary> dictionaries;
    size_t count = 0;
    for (const Json& stored : json) {
        dictionaries.push_back(dictionaryFromJson(stored, transformOf(config.frames.transform).bins));
        count += dictionaries.back().atoms.rows();
    }
    expect(count > 0 && (config.dictionary.sparsity == 1 || count <= mostAtomsForOmp));
    return {dictionaries, config};
}

} // namespace bellbird
