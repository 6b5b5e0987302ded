#pragma once

#include <QJsonObject>

#include <span>

namespace tilewright {

/// A fitted function from a few dozen measurements to log odds, with one hidden layer.
class SmallNet {
public:
    /// `hidden` has a row for each input and a last one of biases; `output` ends with its bias.
    explicit SmallNet(const QJsonObject& json);

    float odds(std::span<const float> inputs) const;

private:
    static constexpr std::size_t width = 32;
    using Layer = std::array<float, width>;

    std::vector<Layer> m_hidden;
    Layer m_output{};
    float m_bias = 0;
};

struct FinderNets {
    /// Whether a tile shows a shape of a terrain of which some pieces are known.
    SmallNet piece;
    /// Whether tiles that lie in a pattern are a part of one terrain.
    SmallNet seed;
    /// Whether assembled pieces are a whole terrain, and all in their right places.
    SmallNet terrain;
};

/// From `resources/layouts/finder_weights.json`. Any thread may call this.
const FinderNets& finderNets();

} // namespace tilewright
