#include "core/import/pack/findings.h"

#include <set>

namespace tilewright {

QList<TilePos> Finding::tiles() const {
    return kind == Kind::Terrain ? tilesOfBlocks({terrain().block}) : thing.tiles;
}

Findings::Findings(const SheetContents& contents, const QImage& sheet) : m_survey(contents.survey) {
    using enum Finding::Kind;
    if (contents.isSprite) {
        m_all = {{Sprite}};
        return;
    }
    for (const FoundTerrain& terrain : m_survey.terrains)
        m_all.append({Terrain, !terrain.isDoubtful, {}, {terrain}});
    const SheetPlan sure = m_survey.planOf(m_survey.sureTerrains());
    if (sure.blocks.isEmpty() || leftoverTiles(sheet, sure) > 0) {
        m_all.append({Tiles});
        for (const FoundThing& thing : contents.things)
            m_all.append({.kind = Stamp, .thing = thing});
    }
}

int Findings::indexOf(Finding::Kind kind) const {
    const auto found = std::ranges::find(m_all, kind, &Finding::kind);
    return found == m_all.end() ? -1 : static_cast<int>(found - m_all.begin());
}

int Findings::indexAt(TilePos tile) const {
    const auto found = std::ranges::find_if(
        m_all, [tile](const Finding& finding) { return finding.tiles().contains(tile); });
    return found == m_all.end() ? -1 : static_cast<int>(found - m_all.begin());
}

int Findings::count(Finding::Kind kind) const {
    return static_cast<int>(std::ranges::count(m_all, kind, &Finding::kind));
}

QString Findings::nameOf(int index, const QString& imageName) const {
    const Finding& finding = m_all[index];
    if (!finding.name.isEmpty())
        return finding.name;
    const int number = index - indexOf(finding.kind) + 1;
    const bool isOnly =
        number == 1 && (index + 1 == m_all.size() || m_all[index + 1].kind != finding.kind);
    return isOnly ? imageName : imageName + u' ' + QString::number(number);
}

void Findings::setTicked(int index, bool ticked) {
    using enum Finding::Kind;
    m_all[index].isTicked = ticked;
    if (m_all[index].kind != (ticked ? Stamp : Tiles))
        return;
    for (Finding& other : m_all) {
        if (other.kind == (ticked ? Tiles : Stamp))
            other.isTicked = ticked;
    }
}

int Findings::addTerrain(const QList<FoundTerrain>& readings) {
    Finding added{.isTicked = !readings[0].isDoubtful, .readings = readings, .isAskedFor = true};
    const QList<TilePos> tiles = added.tiles();
    const std::set<TilePos> taken(tiles.begin(), tiles.end());
    m_all.removeIf([&](const Finding& finding) {
        const QList<TilePos> own = finding.tiles();
        const auto shared =
            std::ranges::count_if(own, [&](TilePos tile) { return taken.contains(tile); });
        const bool givesWay = 2 * shared > own.size() && (added.isTicked || !finding.isTicked);
        if (givesWay && finding.kind == Finding::Kind::Terrain)
            added.name = finding.name;
        return givesWay || (finding.isAskedFor && !finding.isTicked);
    });
    const int index = count(Finding::Kind::Terrain);
    m_all.insert(index, added);
    return index;
}

std::optional<SheetImport> Findings::request(const ImageSource& image,
                                             const QString& imageName) const {
    if (std::ranges::none_of(m_all, &Finding::isTicked))
        return std::nullopt;
    SheetImport request{image, {}, imageName};
    QList<FoundTerrain> terrains;
    for (int index = 0; index < m_all.size(); ++index) {
        const Finding& finding = m_all[index];
        if (!finding.isTicked)
            continue;
        const QString name = nameOf(index, imageName);
        switch (finding.kind) {
        case Finding::Kind::Terrain:
            terrains.append(finding.terrain());
            request.choices.append({name, finding.place, finding.addsGround});
            break;
        case Finding::Kind::Tiles:
            request.plainTiles = true;
            request.sheetName = name;
            break;
        case Finding::Kind::Sprite:
            request.isSprite = true;
            request.name = name;
            break;
        case Finding::Kind::Stamp:
            request.things.append({finding.thing.tiles, name});
            break;
        }
    }
    request.plan = m_survey.planOf(terrains);
    return request;
}

} // namespace tilewright
