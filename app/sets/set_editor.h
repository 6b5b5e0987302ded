#pragma once

#include "app/sets/label_view.h"
#include "app/sets/missing_list.h"
#include "app/sets/set_form.h"
#include "app/widgets/empty_state.h"

#include <QButtonGroup>
#include <QDialog>
#include <QScrollArea>
#include <QStackedLayout>

namespace tilewright {

/// Makes and mends the current map's transition sets. It is not modal, so that a set can be tried
/// on the map, and each change is a step of that map's history.
class SetEditor : public QDialog {
    Q_OBJECT

public:
    explicit SetEditor(Shell& shell);

    /// Comes to the front with the set of the current terrain.
    void present();

private:
    QWidget* newWorkPage();
    QLayout* newToolRow();
    void display();
    void displayAim();
    void fitSheet();
    void zoom(int steps);
    void label(TileRef tile, int place, bool clears);
    void suggest(const QList<Cell>& tiles);
    void clear(const QList<Cell>& tiles);
    void commitLabels(const QString& text, const QList<LabelledTile>& tiles,
                      const QString& mergeKey);
    const TransitionSet& set() const;
    /// A suggestion that nobody has corrected, and that a later one may replace.
    bool isSuggested(const LabelledTile& tile) const;

    Shell& m_shell;
    QStackedLayout* m_pages;
    EmptyState* m_empty;
    QAction* m_newSet;
    SetForm* m_form;
    LabelView* m_view = new LabelView;
    QScrollArea* m_scroller = new QScrollArea;
    QButtonGroup* m_aims = new QButtonGroup(this);
    QLabel* m_hint;
    MissingList* m_missing = new MissingList;
    /// The set and sheet that the view was last fitted to.
    std::optional<std::pair<int, SheetId>> m_fitted;
    /// By `Cell::bits`.
    QHash<std::uint32_t, LabelledTile> m_suggestions;
    int m_gesture = 0;
};

} // namespace tilewright
