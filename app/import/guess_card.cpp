#include "app/import/guess_card.h"

#include "app/import/layout_box.h"
#include "app/import/terrain_sample.h"
#include "app/widgets/controls.h"
#include "app/widgets/flat_parts.h"
#include "app/widgets/theme.h"
#include "app/widgets/thumbnail.h"
#include "core/art/sheet_image.h"
#include "core/base/tr.h"
#include "core/import/detect/detection.h"

namespace tilewright {
namespace {

constexpr CellSize cardCells{16, 6};
constexpr int cardCellSide = 16;
constexpr QSize cardPicture(cardCells.width* cardCellSide, cardCells.height* cardCellSide);
constexpr int cardPadding = 8;

/// The first tiles, set apart.
QImage plainTilesPicture(const QImage& sheet, const SheetGrid& grid) {
    constexpr int side = 27;
    constexpr int pitch = side + 2;
    QImage picture = blankImage(cardPicture);
    for (int row = 0; row < cardPicture.height() / pitch; ++row) {
        for (int column = 0; column < cardPicture.width() / pitch; ++column) {
            const QImage tile = scaledTile(sheet.copy(grid.tileRect({column, row})), {side, side});
            copyPixels(tile, tile.rect(), picture, {2 + column * pitch, 5 + row * pitch});
        }
    }
    return picture;
}

QImage guessPicture(const SheetReading& reading, const SheetPlan& plan) {
    const PackSheet& sheet = reading.sheet();
    const QImage pixels = plan.colorKey == reading.plan().colorKey
                              ? reading.pixels()
                              : keyedImage(sheet.decoded, plan.colorKey);
    if (plan.layout == spriteLayoutKey) {
        QImage picture = blankImage(cardPicture);
        QPainter painter(&picture);
        paintThumbnail(painter, picture.rect(), pixels);
        return picture;
    }
    if (plan.blocks.isEmpty())
        return plainTilesPicture(pixels, plan.grid);
    TerrainSample sample(
        readyToPaint(terrainOfBlock(plan.blocks[0], sheet.source, plan.grid), {}, pixels), pixels,
        cardCellSide, cardCells);
    sample.paint(
        cellsOfPattern({"", "  ####   #   ##", " ######      ##", " ## ######", " #####  #   ###"}),
        true);
    return sample.render();
}

} // namespace

GuessCard::GuessCard(const SheetReading& reading, const SheetPlan& plan)
    : m_picture(guessPicture(reading, plan)) {
    QStringList details{plan.layout == spriteLayoutKey
                            ? Tr::tr("Placed whole")
                            : Tr::tr("%1 px").arg(plan.grid.tileSize.width())};
    if (plan.blocks.size() > 1)
        details.append(Tr::tr("%1 terrains").arg(plan.blocks.size()));
    if (plan.frames() > 1)
        details.append(Tr::tr("%1 frames").arg(plan.frames()));
    if (!plan.blocks.isEmpty() && plan.score < likelyScore)
        details.insert(1, Tr::tr("unlikely"));
    m_detail = details.join(QStringLiteral(" · "));
    const QString name = layoutName(plan.layout, reading.ownLayouts());
    setText(withoutMnemonics(name));
    describe(this, name, plainToolTip(name + u'\n' + m_detail));
    setCheckable(true);
    setAttribute(Qt::WA_Hover);
    setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
}

QSize GuessCard::sizeHint() const {
    return cardPicture + QSize(2 * cardPadding, 3 * cardPadding + 2 * fontMetrics().height());
}

void GuessCard::paintEvent(QPaintEvent* /*event*/) {
    const ThemeColors& colors = themeColors();
    QPainter painter(this);
    const QColor outline = hasFocus() || underMouse() ? colors.mutedText : colors.border;
    flat::drawBox(painter, rect(),
                  isChecked() ? mixed(colors.window, colors.accent, 0.16F) : colors.window,
                  isChecked() ? colors.accent : outline, 6);
    const QRect picture({cardPadding, cardPadding}, cardPicture);
    paintChequer(painter, picture);
    painter.drawImage(picture, m_picture);
    QRect line(cardPadding, picture.bottom() + cardPadding, picture.width(),
               fontMetrics().height());
    const auto writeLine = [&](const QString& words, const QColor& color) {
        painter.setPen(color);
        painter.drawText(line, Qt::AlignLeft,
                         fontMetrics().elidedText(words, Qt::ElideRight, line.width()));
        line.translate(0, line.height());
    };
    writeLine(accessibleName(), colors.text);
    writeLine(m_detail, colors.mutedText);
}

} // namespace tilewright
