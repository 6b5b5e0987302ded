#pragma once

#include "app/state/shell.h"
#include "core/look/rules/rule_engine.h"

namespace tilewright {

/// What the Rules panel is about in the current map: a rule layer, one of its groups or rules, and
/// a cell that was asked about. Its pointers last until the map changes, and may be null.
class RuleFocus : public QObject {
    Q_OBJECT

public:
    explicit RuleFocus(Shell& shell);

    Shell& shell() const { return m_shell; }
    MapSession* session() const { return m_shell.session(); }

    /// The current layer if it has rules, or else one that watches it, or else the last one shown.
    LayerId layer() const;
    const RuleSource* source() const;
    const RuleSet* set() const;
    /// The chosen group, or that of the chosen rule.
    const RuleGroup* group() const;
    const Rule* rule() const;
    void chooseLayer(LayerId layer);
    void choose(RuleGroupId group, RuleId rule = {});

    /// One undo step, or an error on show. True if it was made.
    bool edit(const QString& label, const std::function<Result<void>(Map&)>& change,
              const QString& mergeKey = {});
    /// Successive changes to the same `part` of a rule are one step.
    void changeRule(const std::function<void(Rule&)>& change, const QString& part = {});

    /// Has the user click a cell, and chooses the rule that shows there.
    void askWhy();
    void forgetQuestion();
    std::optional<CellPos> askedCell() const;
    /// What shows at that cell and why.
    QString answer() const;
    const RuleVerdict* verdictOn(RuleId rule) const;

    /// Whether the panel is on show, and whether it then lights the chosen rule's matches.
    void setShown(bool shown);
    void setLighting(bool on);
    void paintOverlay(QPainter& painter, const MapSession& session, const Map& map);

signals:
    /// Anything above may differ. It is not sent while the panel is hidden.
    void changed();

private:
    struct Place {
        LayerId layer = noLayer;
        RuleGroupId group{};
        RuleId rule{};
        std::optional<CellPos> asked;
    };
    struct Lit {
        Map map;
        CellRect area;
        RuleId rule{};
        CellSet cells;
    };

    Place place() const { return session() ? session()->data<Place>() : Place(); }
    void refresh();
    void answerAt(QPointF pixel);
    RuleEngine engineOf(const Map& map, LayerId layer) const;

    Shell& m_shell;
    bool m_isShown = false;
    bool m_isLighting = true;
    QHash<RuleId, RuleVerdict> m_verdicts;
    std::optional<Lit> m_lit;
    /// Preparing thousands of rules is worth doing once.
    mutable Tileset m_prepared;
    mutable std::shared_ptr<const RuleBook> m_book;
};

} // namespace tilewright
