#include "core/extract/frame_store.h"

#include "core/base/parallel.h"
#include "core/extract/log_frames.h"
#include "core/extract/survey.h"

namespace bellbird {

Frames computeFrames(Signal signal, const FrameOptions& options, const Context& context) {
    const Transform& transform = transformOf(options.transform);
    const bool log = options.scaling == FrameScaling::Log;
    Frames::Builder builder(transform.bins, transform.frameCount(signal.size()),
                            log ? Frames::Length::AsGiven : Frames::Length::Unit);
    transform.compute(signal, [&](std::span<float> frame) {
        context.throwIfCancelled();
        if (log) {
            compressFrame(transform, frame);
        }
        builder.add(frame);
    });
    return std::move(builder).finish();
}

bool FrameStore::hasRoom() {
    const std::scoped_lock lock(mutex_);
    return room_ > 0;
}

std::shared_ptr<const Frames> FrameStore::compute(const Digest& content, Signal signal, const Context& context) {
    auto frames = std::make_shared<const Frames>(computeFrames(signal, options_, context));
    const std::scoped_lock lock(mutex_);
    if (frames->bytes() > room_) {
        room_ = 0;
    } else if (kept_.emplace(content, frames).second) {
        room_ -= frames->bytes();
    }
    return frames;
}

void FrameStore::offer(const Digest& content, Signal signal, const Context& context) {
    if (hasRoom()) {
        compute(content, signal, context);
    }
}

void FrameStore::preload(std::span<const Instance> instances, const Context& context) {
    const Stage stage(context, "frames", Text::tr("Computing frames"));
    parallelFor(instances.size(), [&](size_t row) {
        if (hasRoom()) {
            framesOf(instances[row], context);
        }
        context.advance(1.0 / static_cast<double>(instances.size()));
    });
}

std::shared_ptr<const Frames> FrameStore::framesOf(const Instance& instance, const Context& context) {
    {
        const std::scoped_lock lock(mutex_);
        if (const auto found = kept_.find(instance.content); found != kept_.end()) {
            return found->second;
        }
    }
    std::shared_ptr<const Frames> frames;
    withRecording(instance.track.path, context, [&](const Recording& recording) {
        requireUnchanged(instance.track.path, instance.content, digestOfSound(recording.samples));
        frames = compute(instance.content, recording.samples, context);
    });
    return frames;
}

} // namespace bellbird
