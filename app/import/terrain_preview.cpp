#include "app/import/terrain_preview.h"

#include "app/import/layout_box.h"
#include "app/widgets/controls.h"
#include "core/base/tr.h"

#include <QBoxLayout>

namespace tilewright {

TerrainPreview::TerrainPreview(bool offersGround)
    : m_offersGround(offersGround),
      m_title(headingLabel({})),
      m_hint(hintLabel()),
      m_reading(new QComboBox),
      m_place(new QComboBox),
      m_ground(new QCheckBox(Tr::tr("Add its ground"))),
      m_pad(new ScratchPad),
      m_standIns(new StandInStrip) {
    describe(m_reading, Tr::tr("Reading"),
             Tr::tr("These tiles can be put together in several ways."));
    m_reading->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    describe(m_place, Tr::tr("Drawn on"),
             Tr::tr("Cells fills exactly what is painted; corners lets borders run between cells"));
    m_place->addItems({Tr::tr("On cells"), Tr::tr("On corners")});
    describe(
        m_ground, m_ground->text(),
        Tr::tr(
            "This terrain is drawn on a ground. Also add that as a terrain, to paint beneath it."));
    m_hint->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    auto* heading = new QHBoxLayout;
    heading->addWidget(m_title);
    heading->addWidget(m_hint, 1);
    heading->addWidget(m_ground);
    heading->addWidget(m_place);
    heading->addWidget(m_reading);
    // The sheet above keeps its size as these come and go.
    heading->addStrut(m_place->sizeHint().height());
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(6);
    column->addLayout(heading);
    column->addWidget(m_pad);
    column->addWidget(m_standIns);
    connect(m_place, &QComboBox::activated, this, [this](int place) {
        m_shown.reading->decide([&](Findings& findings) {
            findings.setPlace(m_shown.index, static_cast<ArtPlace>(place));
        });
        showTerrain();
    });
    connect(m_ground, &QCheckBox::clicked, this, [this](bool adds) {
        m_shown.reading->decide(
            [&](Findings& findings) { findings.setAddsGround(m_shown.index, adds); });
    });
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
    Terrain terrain = m_shown.reading->terrainOf(m_shown.index);
    terrain.loneTile = m_loneTile && terrain.family == Family::Blob;
    m_pad->setTerrain(terrain, pixels);
    m_title->setText(m_pad->accessibleName());
    const std::optional<ArtPlace> place = placeOf(terrain);
    m_place->setVisible(place.has_value());
    m_place->setCurrentIndex(static_cast<int>(place.value_or(ArtPlace::Cells)));
    m_ground->setVisible(m_offersGround && groundDrawnInto(terrain, pixels));
    m_ground->setChecked(finding.addsGround);
    const bool isCrowded = !m_ground->isHidden() || (place && finding.readings.size() > 1);
    m_hint->setText(finding.isDoubtful() ? Tr::tr("Doubtful. Tick it if it paints well.")
                    : isCrowded          ? QString()
                                         : m_pad->toolTip());
    m_reading->clear();
    for (const FoundTerrain& reading : finding.readings)
        m_reading->addItem(describeBlock(reading.block));
    m_reading->setCurrentIndex(finding.reading);
    m_reading->setVisible(finding.readings.size() > 1);
    // In an atlas nearly every terrain lacks some, and the sheet needs the room.
    if (m_shown.reading->isAtlas())
        m_standIns->hide();
    else
        m_standIns->showFor(m_pad->sample()->pictures(), terrain.family);
}

void TerrainPreview::showHeading(const QString& title, const QString& hint) {
    m_title->setText(title);
    m_hint->setText(hint);
    m_reading->hide();
    m_place->hide();
    m_ground->hide();
    m_standIns->hide();
}

} // namespace tilewright
