#pragma once

#include "core/import/sheet_plan.h"
#include "core/model/map.h"

namespace tilewright {

/// A row of the reference data's list of published sheets.
struct LabelledSheet {
    QString file;
    QString layout;
    SheetGrid grid;
    int frames = 1;
    std::optional<QRgb> colorKey;
    QList<SheetBlock> blocks;

    ImageSource source() const;
};

QList<LabelledSheet> labelledSheets();

/// The rows of a tab-separated file of the reference data, without its heading.
QList<QStringList> sharedTable(const QString& relative);

/// A map in which one terrain, whose id becomes 0, takes every shape of its family.
Map mapOfEveryShape(Terrain terrain);

ImageSource embeddedPng(const QImage& image);
/// The terrain of an image that is one block of a built-in layout.
Terrain terrainOfImage(const QImage& image, const QString& layout, int tileSide, int frames = 1);
/// Every pixel is different, so that a piece from the wrong place shows.
QImage numberedImage(QSize size);

} // namespace tilewright
