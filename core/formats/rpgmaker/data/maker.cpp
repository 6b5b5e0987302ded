#include "core/formats/rpgmaker/data/maker.h"

namespace tilewright::rpgmaker {

const MakerFacts& factsOf(Maker maker) {
    static const std::array<MakerFacts, 4> facts{
        {{"rpgmaker-xp", "RPG Maker XP", "rxdata", "rxproj", "Data", "Graphics/Tilesets",
          "Graphics/Autotiles", 32, 3, 3, 500},
         {"rpgmaker-vxace", "RPG Maker VX Ace", "rvdata2", "rvproj2", "Data", "Graphics/Tilesets",
          "Graphics/Tilesets", 32, 3, 4, 500},
         {"rpgmaker-mv", "RPG Maker MV", "json", "rpgproject", "data", "img/tilesets",
          "img/tilesets", 48, 4, 6, 256},
         {"rpgmaker-mz", "RPG Maker MZ", "json", "rmmzproject", "data", "img/tilesets",
          "img/tilesets", 48, 4, 6, 256}}};
    return facts[static_cast<std::size_t>(maker)];
}

} // namespace tilewright::rpgmaker
