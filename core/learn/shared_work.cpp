#include "core/learn/shared_work.h"

#include "core/base/parallel.h"

#include <map>
#include <mutex>

namespace bellbird {

struct SharedWork::Slots {
    struct Slot {
        std::mutex making;
        Erased result;
    };
    std::mutex lookUp;
    std::map<std::pair<std::type_index, Erased>, Slot> byKey;
};

SharedWork::SharedWork() : slots_(std::make_unique<Slots>()) {}

SharedWork::~SharedWork() = default;

SharedWork::Erased SharedWork::find(std::type_index type, Erased owner, const std::function<Erased()>& make) const {
    std::unique_lock lookUp(slots_->lookUp);
    Slots::Slot& slot = slots_->byKey[{type, std::move(owner)}];
    lookUp.unlock();

    const std::scoped_lock making(slot.making);
    if (!slot.result) {
        // Unless isolated, a thread that waits for its inner loop could take up a task that needs this very lock.
        inIsolation([&] { slot.result = make(); });
    }
    return slot.result;
}

} // namespace bellbird
