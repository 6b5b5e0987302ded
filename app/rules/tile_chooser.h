#pragma once

#include "app/state/map_session.h"
#include "app/widgets/sheet_view.h"

#include <QCheckBox>
#include <QComboBox>

namespace tilewright {

/// The map's sheets, in which a click adds or removes a tile and a drag adds a stamp.
class TileChooser : public QWidget {
    Q_OBJECT

public:
    /// It starts with the tiles that the brush has.
    explicit TileChooser(const MapSession& session);

    const QList<RuleChoice>& choices() const { return m_choices; }

signals:
    void edited();

private:
    const TileSheet* sheet() const;
    /// A collection is laid out in rows here.
    Cell tileAt(TilePos place) const;
    void showSheet();
    void showChoices();
    void take(QRect places);

    const MapSession& m_session;
    QComboBox* m_sheets;
    SheetView* m_view;
    QCheckBox* m_asStamp;
    QList<TilePos> m_collection;
    QList<RuleChoice> m_choices;
};

/// Asks in a dialog. Empty if that is cancelled.
QList<RuleChoice> askForTiles(QWidget* parent, const MapSession& session);

} // namespace tilewright
