#include "core/formats/native/line_marks.h"

namespace tilewright::native {
namespace {

QList<LayerId> layersWithRows(const Map& map) {
    QList<LayerId> ids;
    for (const Layer& layer : map.layers) {
        if (layer.as<GridLayer>() || layer.as<ObjectLayer>())
            ids.append(layer.id);
    }
    return ids;
}

} // namespace

QByteArray spacingFor(std::uint32_t number) {
    QByteArray spacing;
    for (; number > 0; number = (number - 1) / 2)
        spacing += number % 2 == 1 ? ' ' : '\t';
    return spacing;
}

QByteArray markOfRows(const Map& map, const Layer& layer) {
    const QList<LayerId>& unmarked = map.mergeNotes.unmarked;
    QList<LayerId> left = layersWithRows(map);
    left.removeIf([&](LayerId id) { return !unmarked.contains(id); });
    return left == unmarked && unmarked.contains(layer.id)
               ? QByteArray()
               : spacingFor(static_cast<std::uint32_t>(layer.id) - 1);
}

QList<LayerId> unmarkedLayers(const Map& map, const QList<bool>& marked) {
    const QList<LayerId> layers = layersWithRows(map);
    QList<LayerId> unmarked;
    for (qsizetype index = 0; layers.size() == marked.size() && index < layers.size(); ++index) {
        if (!marked[index])
            unmarked.append(layers[index]);
    }
    return unmarked;
}

QList<bool> marksIn(const QByteArray& text) {
    constexpr QByteArrayView opening = R"("rows": {)";
    QList<bool> marked;
    for (qsizetype at = text.indexOf(opening); at >= 0; at = text.indexOf(opening, at + 1)) {
        const qsizetype colon = text.indexOf(": ", at + opening.size());
        if (colon < 0 || colon + 2 >= text.size())
            break;
        marked.append(text[colon + 2] == ' ' || text[colon + 2] == '\t');
    }
    return marked;
}

} // namespace tilewright::native
