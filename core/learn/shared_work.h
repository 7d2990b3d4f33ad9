#pragma once

#include <functional>
#include <memory>
#include <typeindex>

namespace bellbird {

/// Results that several learners need, each made once by whoever asks first. Any thread may ask.
class SharedWork {
public:
    SharedWork();
    SharedWork(const SharedWork&) = delete;
    SharedWork& operator=(const SharedWork&) = delete;
    ~SharedWork();

    /// The one `Result` that belongs to `owner`, which is kept alive with it. `make` returns it by value; it may run
    /// parallel loops and ask for other results. If it throws, the next caller tries again.
    template <class Result, class Make>
    std::shared_ptr<const Result> get(Make make, std::shared_ptr<const void> owner = {}) const {
        return std::static_pointer_cast<const Result>(
            find(typeid(Result), std::move(owner), [&] { return std::shared_ptr<const Result>(new Result(make())); }));
    }

private:
    using Erased = std::shared_ptr<const void>;
    Erased find(std::type_index type, Erased owner, const std::function<Erased()>& make) const;

    struct Slots;
    std::unique_ptr<Slots> slots_;
};

} // namespace bellbird
