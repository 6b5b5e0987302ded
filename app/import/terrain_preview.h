#pragma once

#include "app/import/finding_list.h"
#include "app/import/scratch_pad.h"
#include "app/import/stand_in_strip.h"

#include <QCheckBox>
#include <QComboBox>
#include <QLabel>

namespace tilewright {

/// One finding from close up: a terrain on the scratch pad, with the choices that it leaves and
/// the shapes that it lacks, or a picture.
class TerrainPreview : public QWidget {
    Q_OBJECT

public:
    explicit TerrainPreview(bool offersGround);

    void showFinding(FindingRef ref, bool loneTile);
    void showNote(const QString& note);

private:
    void showTerrain();
    void showHeading(const QString& title, const QString& hint);

    bool m_offersGround;
    FindingRef m_shown;
    bool m_loneTile = false;
    QLabel* m_title;
    QLabel* m_hint;
    QComboBox* m_reading;
    QComboBox* m_place;
    QCheckBox* m_ground;
    ScratchPad* m_pad;
    StandInStrip* m_standIns;
};

} // namespace tilewright
