#include "core/learn/row_sorter.h"

#include <hwy/contrib/sort/vqsort.h>

#include <cmath>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/learn/row_sorter.cpp"
#include <hwy/foreach_target.h>

#include "core/numeric/kernels_inl.h"

#ifndef BELLBIRD_ROW_SORTER_CONSTANTS
#define BELLBIRD_ROW_SORTER_CONSTANTS
namespace bellbird {
namespace {

constexpr uint32_t vacant = UINT32_MAX;
constexpr size_t fewRows = 2 * blockLength;

} // namespace
} // namespace bellbird
#endif

HWY_BEFORE_NAMESPACE();
namespace bellbird::HWY_NAMESPACE {
namespace {

/// A row's place is the number of rows before it, which few rows can count without a branch.
void orderByCounting(Column column, std::span<const uint32_t> rows, uint32_t* HWY_RESTRICT order) {
    HWY_ALIGN std::array<int32_t, fewRows> positions{};
    for (size_t index = 0; index < rows.size(); ++index) {
        positions[index] = column[rows[index]].position;
    }
    HWY_ALIGN std::array<int32_t, fewRows> places;
    for (size_t first = 0; first < rows.size(); first += lanes) {
        const Ints own = hn::Load(ints, &positions[first]);
        Ints before = hn::Zero(ints);
        for (size_t other = 0; other < rows.size(); ++other) {
            before = hn::Sub(before, hn::ShiftRight<31>(hn::Sub(hn::Set(ints, positions[other]), own)));
        }
        hn::Store(before, ints, &places[first]);
    }
    for (size_t index = 0; index < rows.size(); ++index) {
        order[places[index]] = index;
    }
}

/// Drops each row into the slot of its position, then closes the gaps.
void orderBySlots(Column column, std::span<const uint32_t> rows, uint32_t* HWY_RESTRICT byPosition,
                  uint32_t* HWY_RESTRICT order) {
    for (size_t index = 0; index < rows.size(); ++index) {
        byPosition[column[rows[index]].position] = index;
    }
    const hn::RebindToUnsigned<IntTag> tag;
    const auto empty = hn::Set(tag, vacant);
    for (size_t first = 0; first < column.size(); first += lanes) {
        const auto indices = hn::LoadU(tag, byPosition + first);
        const auto taken = hn::Ne(indices, empty);
        hn::StoreU(empty, tag, byPosition + first);
        hn::StoreU(hn::Compress(indices, taken), tag, order);
        order += hn::CountTrue(tag, taken);
    }
}

} // namespace
} // namespace bellbird::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace bellbird {

HWY_EXPORT(orderByCounting);
HWY_EXPORT(orderBySlots);

RowSorter::Order RowSorter::sort(Column column, std::span<const uint32_t> rows) {
    constexpr size_t mostSlotsPerRow = 48;
    if (order_.size() < rows.size() + blockLength) {
        order_.resize(rows.size() + blockLength);
    }
    if (rows.size() <= fewRows) {
        HWY_DYNAMIC_DISPATCH(orderByCounting)(column, rows, order_.data());
    } else if (column.size() <= rows.size() * mostSlotsPerRow) {
        slots_.resize(roundUp(column.size(), blockLength), vacant);
        HWY_DYNAMIC_DISPATCH(orderBySlots)(column, rows, slots_.data(), order_.data());
    } else {
        keys_.resize(rows.size());
        for (size_t index = 0; index < rows.size(); ++index) {
            keys_[index] = uint64_t{column[rows[index]].position} << 32 | index;
        }
        hwy::VQSort(keys_.data(), keys_.size(), hwy::SortAscending());
        std::ranges::copy(keys_, order_.begin());
    }
    const auto order = std::span(order_).first(rows.size());
    size_t known = order.size();
    while (known > 0 && std::isnan(column[rows[order[known - 1]]].value)) {
        --known;
    }
    return {order.first(known), order.subspan(known)};
}

} // namespace bellbird
#endif
