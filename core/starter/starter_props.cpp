#include "core/starter/starter_props.h"

#include "core/base/tr.h"

namespace tilewright::starter {
namespace {

/// The places are those of resources/art_generator/sheets.cpp.
constexpr Prop props[] = {
    {{0, 0}, 4, 4, 3, 'H'},  // farmhouse
    {{4, 0}, 3, 3, 2, 'C'},  // cottage
    {{7, 0}, 1, 2, 1, 'W'},  // well
    {{7, 2}, 1, 2, 1, 'L'},  // lamp
    {{4, 3}, 1, 1, 1, 'a'},  // barrel
    {{5, 3}, 1, 1, 1, 'x'},  // crate
    {{6, 3}, 1, 1, 1, '$'},  // chest
    {{0, 4}, 2, 2, 1, 'T'},  // oak
    {{2, 4}, 2, 2, 1, 'K'},  // cherry tree
    {{4, 4}, 2, 2, 1, 'G'},  // autumn tree
    {{6, 4}, 2, 2, 1, 'Y'},  // palm
    {{0, 6}, 2, 3, 1, 'P'},  // tall pine
    {{2, 6}, 1, 2, 1, 'p'},  // small pine
    {{3, 6}, 2, 1, 1, 'B'},  // boat
    {{5, 6}, 1, 1, 1, 'b'},  // bush
    {{6, 6}, 1, 1, 1, 'e'},  // berry bush
    {{7, 6}, 1, 1, 1, 'u'},  // stump
    {{3, 7}, 1, 1, 1, 'R'},  // boulder
    {{4, 7}, 1, 1, 0, 'r'},  // stones
    {{5, 7}, 1, 1, 0, 'm'},  // mushrooms
    {{6, 7}, 1, 1, 0, 'o'},  // lily pads
    {{7, 7}, 1, 1, 0, 'i'},  // reeds
    {{2, 8}, 1, 1, 0, '1'},  // pink flowers
    {{3, 8}, 1, 1, 0, '2'},  // yellow flowers
    {{4, 8}, 1, 1, 0, '3'},  // blue flowers
    {{5, 8}, 1, 1, 0, 'c'},  // cabbages
    {{6, 8}, 1, 1, 0, 'w'},  // wheat
    {{7, 8}, 1, 1, 1, 's'},  // signpost
    {{0, 9}, 1, 1, 1, '<'},  // fence, west end
    {{1, 9}, 1, 1, 1, '-'},  // fence, west to east
    {{2, 9}, 1, 1, 1, '>'},  // fence, east end
    {{3, 9}, 1, 1, 1, '|'},  // fence, north to south
    {{4, 9}, 1, 1, 1, '{'},  // fence, north-west corner
    {{5, 9}, 1, 1, 1, '}'},  // fence, north-east corner
    {{6, 9}, 1, 1, 1, '['},  // fence, south-west corner
    {{7, 9}, 1, 1, 1, ']'},  // fence, south-east corner
    {{0, 10}, 1, 1, 1, '^'}, // fence, north end
    {{1, 10}, 1, 1, 1, 'v'}, // fence, south end
    {{2, 10}, 1, 1, 0, '='}, // planks, west to east
    {{3, 10}, 1, 1, 0, '#'}, // planks, north to south
    {{4, 10}, 1, 1, 0, 'S'}, // stairs
    {{5, 10}, 1, 1, 0, 'D'}, // door
    {{6, 10}, 1, 1, 0, 't'}, // torch
    {{7, 10}, 1, 1, 1, 'f'}, // campfire
};

} // namespace

const Prop* propWithSymbol(char symbol) {
    const auto* found = std::ranges::find(props, symbol, &Prop::symbol);
    return found == std::end(props) ? nullptr : found;
}

TileSheet propSheet() {
    TileSheet sheet;
    sheet.id = propSheetId;
    sheet.name = Tr::tr("Props");
    sheet.image.path = QStringLiteral(":/art/props.png");
    sheet.tileCount = {8, 11};
    for (const Prop& prop : props) {
        for (int row = prop.rows - prop.solidRows; row < prop.rows; ++row) {
            for (int column = 0; column < prop.columns; ++column)
                sheet.tiles[prop.origin + TilePos{column, row}].solid = true;
        }
    }
    return sheet;
}

} // namespace tilewright::starter
