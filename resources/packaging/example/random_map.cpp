// random_map [SEED]: makes a random 20x15 map and prints its RPG Maker XP tile IDs.

#include <tilewright/autotile/shape_grid.h>

#include <cstdlib>
#include <iostream>
#include <random>

int main(int argc, char** argv) {
    namespace autotile = tilewright::autotile;
    constexpr int width = 20;
    constexpr int height = 15;
    constexpr int autotileSlot = 0;

    std::mt19937 random(argc > 1 ? std::strtoul(argv[1], nullptr, 10) : std::random_device()());
    std::vector<std::uint8_t> cells(std::size_t{width} * height);
    for (std::uint8_t& cell : cells)
        cell = random() % 3 != 0 ? 1 : 0;

    int printed = 0;
    for (const int shape : autotile::resolve({cells, width, height})) {
        std::cout << (shape == autotile::noTerrain ? autotile::xpFirstPlainTileId
                                                   : autotile::xpTileId(autotileSlot, shape))
                  << (++printed % width == 0 ? '\n' : ',');
    }
}
