#pragma once

#include <QJsonArray>

#include <span>

namespace tilewright {

/// A fitted function from measurements to log odds: a few dense layers with rectifiers between.
class SmallNet {
public:
    /// Each layer has a row of weights for each of its inputs, and a last one of biases.
    explicit SmallNet(const QJsonArray& layers);

    /// All are 0 if the weights were fitted to another number of measurements.
    void evaluate(std::span<const float> inputs, std::span<float> outputs) const;
    /// The first output.
    float odds(std::span<const float> inputs) const;

private:
    /// So many units are summed together, in registers.
    static constexpr std::size_t blockSize = 32;
    static constexpr std::size_t mostUnits = 4 * blockSize;
    using Block = std::array<float, blockSize>;

    struct Layer {
        std::size_t inputs = 0;
        /// For each block of units, its rows.
        std::vector<Block> rows;
    };

    std::vector<Layer> m_layers;
};

struct FinderNets {
    /// Which shape a tile shows, judged by itself.
    SmallNet shape;
    /// Whether a tile shows a shape of a terrain of which some pieces are known.
    SmallNet piece;
    /// Whether tiles that lie in a pattern are a part of one terrain.
    SmallNet seed;
    /// Whether assembled pieces are a whole terrain, and all in their right places.
    SmallNet terrain;
};

/// From `resources/layouts/finder_weights.json`, which `tests/detection/fit.py` writes. Any thread
/// may call this.
const FinderNets& finderNets();

} // namespace tilewright
