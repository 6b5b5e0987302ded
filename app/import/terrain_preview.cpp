#include "app/import/terrain_preview.h"

#include "app/import/layout_box.h"
#include "app/widgets/controls.h"
#include "core/base/tr.h"

#include <QBoxLayout>

namespace tilewright {

TerrainPreview::TerrainPreview()
    : m_title(headingLabel({})),
      m_hint(hintLabel()),
      m_reading(new QComboBox),
      m_pad(new ScratchPad),
      m_standIns(new StandInStrip) {
    describe(m_reading, Tr::tr("Reading"),
             Tr::tr("These tiles can be put together in several ways."));
    m_reading->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    m_hint->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    m_hint->setWordWrap(false);
    m_hint->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    auto* heading = new QHBoxLayout;
    heading->addWidget(m_title);
    heading->addWidget(m_hint, 1);
    heading->addWidget(m_reading);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(6);
    column->addLayout(heading);
    column->addWidget(m_pad);
    column->addWidget(m_standIns);
    connect(m_reading, &QComboBox::activated, this, [this](int reading) {
        m_shown.reading->decide(
            [&](Findings& findings) { findings.chooseReading(m_shown.index, reading); });
        showTerrain();
    });
}

void TerrainPreview::showFinding(FindingRef ref, bool loneTile) {
    m_shown = ref;
    m_loneTile = loneTile;
    if (!ref.reading->problem().isEmpty())
        return showNote({});
    switch (ref.finding().kind) {
    case Finding::Kind::Terrain:
        return showTerrain();
    case Finding::Kind::Tiles:
        return showNote(
            Tr::tr("Plain tiles are placed one by one. For borders that fix themselves, "
                   "click a tile of a terrain, drag over it, or choose a layout."));
    case Finding::Kind::Sprite:
        showHeading(Tr::tr("Sprite"), Tr::tr("It is placed whole, as one object."));
        break;
    case Finding::Kind::Stamp:
        showHeading(Tr::tr("Stamp"), Tr::tr("It is placed whole, as tiles or as one object."));
        break;
    }
    m_pad->setPicture(pictureOfFinding(ref));
}

void TerrainPreview::showNote(const QString& note) {
    showHeading(m_pad->accessibleName(), {});
    m_pad->setNote(note);
}

void TerrainPreview::showTerrain() {
    const Finding& finding = m_shown.finding();
    const QImage& pixels = m_shown.reading->pixels();
    SheetImport request = m_shown.reading->requestFor(m_shown.index);
    request.loneTile = m_loneTile;
    const Terrain terrain = terrainsOf(request, pixels)[0];
    m_pad->setTerrain(terrain, pixels);
    showHeading(m_pad->accessibleName(), finding.isDoubtful()
                                             ? Tr::tr("Doubtful. Tick it if it paints well.")
                                             : m_pad->toolTip());
    m_reading->clear();
    for (const FoundTerrain& reading : finding.readings)
        m_reading->addItem(describeBlock(reading.block));
    m_reading->setCurrentIndex(finding.reading);
    m_reading->setVisible(finding.readings.size() > 1);
    // In an atlas nearly every terrain lacks some, and the sheet needs the room.
    if (!m_shown.reading->isAtlas())
        m_standIns->showFor(m_pad->sample()->pictures(), terrain.family);
}

void TerrainPreview::showHeading(const QString& title, const QString& hint) {
    m_title->setText(title);
    m_hint->setText(hint);
    m_reading->hide();
    m_standIns->hide();
}

} // namespace tilewright
