#include "core/import/pack/loose_tiles.h"

#include "core/art/sheet_image.h"
#include "core/base/limits.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace tilewright {
namespace {

QString sortKeyOfName(const QString& name) {
    constexpr int digits = 12;
    QString key;
    QString number;
    for (const QChar letter : name.toCaseFolded() + u'\n') {
        if (letter.isDigit()) {
            number += letter;
            continue;
        }
        if (!number.isEmpty())
            key += std::exchange(number, {}).rightJustified(digits, u'0');
        key += letter;
    }
    return key;
}

/// The mean step from the last row of a tile to the first of the one `columns` later.
double stepBetweenRows(const QList<QImage>& tiles, int columns) {
    qint64 sum = 0;
    qint64 count = 0;
    const QSize size = tiles[0].size();
    for (int index = columns; index < tiles.size(); ++index) {
        const uchar* above = tiles[index - columns].constScanLine(size.height() - 1);
        const uchar* below = tiles[index].constScanLine(0);
        for (int byte = 0; byte < 4 * size.width(); ++byte, ++count)
            sum += std::abs(above[byte] - below[byte]);
    }
    return static_cast<double>(sum) / static_cast<double>(count);
}

int columnsForLooseTiles(const QList<QImage>& tiles) {
    constexpr int widestTried = 64;
    const int count = static_cast<int>(tiles.size());
    const int square = static_cast<int>(std::ceil(std::sqrt(count)));
    QList<std::pair<double, int>> steps;
    for (int columns = 2; columns <= std::min(count / 2, widestTried); ++columns)
        steps.append({stepBetweenRows(tiles, columns), columns});
    std::ranges::sort(steps);
    const bool standsOut = steps.size() > 2 && steps[0].first < 0.8 * steps[steps.size() / 2].first;
    return standsOut ? steps[0].second : square;
}

} // namespace

bool comesBeforeByName(const QString& first, const QString& second) {
    return std::pair(sortKeyOfName(first), first) < std::pair(sortKeyOfName(second), second);
}

QString nameWithoutNumber(const QString& path) {
    static const QRegularExpression number(R"([\s\d_().-]+$)");
    return QFileInfo(path).completeBaseName().remove(number);
}

Result<QImage> sheetOfLooseTiles(const QList<QImage>& tiles, const QString& file) {
    const SheetGrid grid{tiles[0].size()};
    const int columns = columnsForLooseTiles(tiles);
    const int rows = static_cast<int>(tiles.size() + columns - 1) / columns;
    const QSize size(columns * grid.tileSize.width(), rows * grid.tileSize.height());
    TW_TRY(limits::checkImageSize(size.width(), size.height(), file));
    QImage sheet = blankImage(size);
    for (int index = 0; index < tiles.size(); ++index) {
        copyPixels(tiles[index], tiles[index].rect(), sheet,
                   grid.tileRect({index % columns, index / columns}).topLeft());
    }
    return sheet;
}

} // namespace tilewright
