#include "core/formats/exporting/variant_table.h"

namespace tilewright {

VariantTable::VariantTable(const ShapePictures& pictures, QList<TileNumber> numbers)
    : m_pictures(pictures), m_numbers(std::move(numbers)) {
    constexpr double roundingRoom = 1e-6;
    std::vector<double> ends;
    double total = 0;
    for (const Picture& variant : pictures.variants)
        ends.push_back(total += std::max(0.0, variant.weight));
    const auto variantOf = [&](double slot) {
        return std::ranges::upper_bound(ends, slot / 256 * total) - ends.begin();
    };
    for (int slot = 0; slot < std::ssize(m_settled); ++slot) {
        const auto variant = variantOf(slot - roundingRoom);
        if (variant == variantOf(slot + 1 + roundingRoom))
            m_settled[slot] = m_numbers.value(variant);
    }
}

} // namespace tilewright
