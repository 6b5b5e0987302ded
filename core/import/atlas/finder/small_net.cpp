#include "core/import/atlas/finder/small_net.h"

#include "core/base/wide_vectors.h"

#include <QFile>
#include <QJsonArray>
#include <QJsonDocument>

namespace tilewright {

SmallNet::SmallNet(const QJsonObject& json) {
    const auto layerOf = [](const QJsonArray& numbers) {
        Layer layer{};
        for (std::size_t unit = 0; unit < width; ++unit)
            layer[unit] = static_cast<float>(numbers.at(static_cast<qsizetype>(unit)).toDouble());
        return layer;
    };
    for (const auto& row : json["hidden"].toArray())
        m_hidden.push_back(layerOf(row.toArray()));
    const QJsonArray output = json["output"].toArray();
    m_output = layerOf(output);
    m_bias = static_cast<float>(output.at(width).toDouble());
}

TW_WIDE_VECTORS float SmallNet::odds(std::span<const float> inputs) const {
    if (m_hidden.size() != inputs.size() + 1)
        return 0;
    Layer layer = m_hidden.back();
    float* sums = layer.data();
    for (std::size_t index = 0; index < inputs.size(); ++index) {
        const float input = inputs[index];
        const float* weights = m_hidden[index].data();
        for (std::size_t unit = 0; unit < width; ++unit)
            sums[unit] += input * weights[unit];
    }
    float odds = m_bias;
    for (std::size_t unit = 0; unit < width; ++unit)
        odds += sums[unit] > 0 ? sums[unit] * m_output[unit] : 0;
    return odds;
}

const FinderNets& finderNets() {
    static const FinderNets nets = [] {
        QFile file(":/layouts/finder_weights.json");
        file.open(QIODevice::ReadOnly);
        const QJsonObject json = QJsonDocument::fromJson(file.readAll()).object();
        return FinderNets{SmallNet(json["piece"].toObject()), SmallNet(json["seed"].toObject()),
                          SmallNet(json["terrain"].toObject())};
    }();
    return nets;
}

} // namespace tilewright
