#pragma once

#include "app/import/finding_list.h"
#include "app/import/scratch_pad.h"
#include "app/import/stand_in_strip.h"

#include <QComboBox>
#include <QLabel>

namespace tilewright {

/// One finding from close up: a terrain on the scratch pad, with the choices that it leaves and
/// the shapes that it lacks, or a picture.
class TerrainPreview : public QWidget {
    Q_OBJECT

public:
    TerrainPreview();

    void showFinding(FindingRef ref, bool loneTile);
    void showNote(const QString& note);

private:
    void showTerrain();
    void showHeading(const QString& title, const QString& hint);

    FindingRef m_shown;
    bool m_loneTile = false;
    QLabel* m_title;
    QLabel* m_hint;
    QComboBox* m_reading;
    ScratchPad* m_pad;
    StandInStrip* m_standIns;
};

} // namespace tilewright
