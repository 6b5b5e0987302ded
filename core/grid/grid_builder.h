#pragma once

#include "core/grid/chunk_grid.h"

namespace tilewright {

/// Builds a grid from rows given top to bottom, holding one band of chunks at a time.
template <typename T>
class GridBuilder {
public:
    explicit GridBuilder(int width) : m_band((width + chunkSide - 1) / chunkSide) {}

    /// `row` must have the width given at construction.
    void appendRow(std::span<const T> row) {
        for (std::size_t x = 0; x < row.size(); x += chunkSide) {
            std::copy_n(&row[x], std::min<std::size_t>(chunkSide, row.size() - x),
                        &m_band[x / chunkSide][withinChunk(m_rows) * chunkSide]);
        }
        if (withinChunk(++m_rows) == 0)
            storeBand();
    }

    int rowCount() const { return m_rows; }

    ChunkGrid<T> finish() {
        if (const int used = withinChunk(m_rows); used != 0) {
            for (auto& cells : m_band)
                std::fill(cells.begin() + used * chunkSide, cells.end(), T{});
            storeBand();
        }
        return std::move(m_grid);
    }

private:
    void storeBand() {
        for (std::size_t x = 0; x < m_band.size(); ++x)
            m_grid.setChunk({static_cast<int>(x), (m_rows - 1) / chunkSide}, m_band[x]);
    }

    ChunkGrid<T> m_grid;
    std::vector<typename ChunkGrid<T>::Cells> m_band;
    int m_rows = 0;
};

} // namespace tilewright
