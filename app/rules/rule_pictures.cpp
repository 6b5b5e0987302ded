#include "app/rules/rule_pictures.h"

#include "app/widgets/theme.h"
#include "app/widgets/thumbnail.h"
#include "core/art/sheet_image.h"

#include <QPainter>

namespace tilewright {

int reachOf(const Rule& rule) {
    int reach = 1;
    for (const Probe& probe : rule.probes)
        reach = std::max({reach, std::abs(probe.at.x), std::abs(probe.at.y)});
    return reach;
}

QList<Probe> probesAt(const Rule& rule, CellPos at) {
    QList<Probe> probes = rule.probes;
    probes.removeIf([at](const Probe& probe) { return probe.at != at; });
    return probes;
}

QImage RulePictures::of(const Wanted& wanted) const {
    if (wanted.tile.isTile())
        return atlas.tile(wanted.tile.tile());
    const auto terrain = std::ranges::find_if(tileset.terrains, [&](const Terrain& candidate) {
        return candidate.id == wanted.terrain ||
               (!wanted.group.isEmpty() && candidate.group == wanted.group);
    });
    if (terrain == tileset.terrains.end())
        return {};
    if (const int index = tileset.setWithColor(terrain->id); index >= 0) {
        const TransitionSet& set = tileset.sets[index];
        const auto purest = std::ranges::max_element(set.tiles, {}, [&](const LabelledTile& tile) {
            return std::ranges::count(tile.labels, set.labelOf(terrain->id));
        });
        return purest == set.tiles.end() ? QImage() : atlas.tile(purest->tile.tile());
    }
    const TerrainPictures* pictures = atlas.terrain(terrain->id);
    return pictures ? pictures->shapes[autotile::shapeOf(terrain->family, autotile::surrounded)]
                          .variants.first()
                          .frames.value(0)
                    : QImage();
}

QImage RulePictures::of(const RuleChoice& choice) const {
    constexpr int longestSide = 192;
    const QSize count(static_cast<int>(choice.rows.value(0).size()),
                      static_cast<int>(choice.rows.size()));
    if (count.isEmpty())
        return {};
    const QSize whole(count.width() * atlas.tileSize().width(),
                      count.height() * atlas.tileSize().height());
    QImage picture(whole.boundedTo(whole.scaled(longestSide, longestSide, Qt::KeepAspectRatio))
                       .expandedTo({1, 1}),
                   QImage::Format_ARGB32_Premultiplied);
    picture.fill(Qt::transparent);
    QPainter painter(&picture);
    painter.scale(double(picture.width()) / count.width(),
                  double(picture.height()) / count.height());
    for (int y = 0; y < count.height(); ++y) {
        for (int x = 0; x < choice.rows[y].size(); ++x) {
            const Cell tile = choice.rows[y][x];
            if (tile.isTile())
                painter.drawImage(QRectF(x, y, 1, 1),
                                  flippedImage(atlas.tile(tile.tile()), tile.flips()));
        }
    }
    return picture;
}

void RulePictures::paintPlace(QPainter& painter, const QRectF& box,
                              const QList<Probe>& probes) const {
    const ThemeColors& colors = themeColors();
    painter.fillRect(box, mixed(colors.base, colors.text, 0.09F));
    // Several probes share the place in upright strips.
    for (int index = 0; index < probes.size(); ++index) {
        const Probe& probe = probes[index];
        const double width = box.width() / double(probes.size());
        const QRectF part(box.x() + index * width, box.y(), width, box.height());
        const QImage picture = of(probe.wanted);
        const bool isAnything = probe.wanted == Wanted();
        painter.save();
        if (isAnything) {
            painter.fillRect(part, probe.negated ? colors.base : colors.mutedText);
        } else {
            painter.setOpacity(probe.negated ? 0.45 : 1);
            painter.drawImage(part, picture);
            painter.setOpacity(1);
        }
        painter.setRenderHint(QPainter::Antialiasing);
        const double inset = std::min(part.width(), part.height()) / 4;
        const QRectF mark = part.adjusted(inset, inset, -inset, -inset);
        painter.setPen(QPen(isAnything ? colors.text : colors.error, std::max(1.2, inset / 3),
                            Qt::SolidLine, Qt::RoundCap));
        if (probe.negated && isAnything) {
            painter.drawEllipse(mark);
        } else if (probe.negated) {
            painter.drawLine(mark.topLeft(), mark.bottomRight());
            painter.drawLine(mark.bottomLeft(), mark.topRight());
        }
        painter.restore();
    }
}

void RulePictures::paintRule(QPainter& painter, const QRect& box, const Rule& rule) const {
    const int reach = reachOf(rule);
    const int count = 2 * reach + 1;
    const int side = (box.height() + 1) / count;
    const QPoint corner = box.topLeft() + QPoint(1, 1) * ((box.height() + 1 - side * count) / 2);
    for (int y = 0; y < count; ++y) {
        for (int x = 0; x < count; ++x)
            paintPlace(painter, QRect(corner + QPoint(x, y) * side, QSize(side - 1, side - 1)),
                       probesAt(rule, {x - reach, y - reach}));
    }
    const QRect result(box.right() - box.height() + 1, box.y(), box.height(), box.height());
    paintChequer(painter, result);
    if (!rule.choices.isEmpty())
        paintThumbnail(painter, result, of(rule.choices.first()));
}

} // namespace tilewright
