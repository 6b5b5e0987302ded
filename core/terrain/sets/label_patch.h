#pragma once

#include "core/terrain/sets/label_draft.h"
#include "core/terrain/sets/label_search.h"

namespace tilewright {

/// How far the matcher goes in one try.
struct Freedom {
    /// Cells this near to an unmatched one may change.
    int reach = 1;
    /// Colours that lie a step beside the shortest way between two others may be laid too.
    bool takesDetours = false;
    /// The stroke's own labels may give way, as long as each painted cell shows the colour.
    bool trimsStroke = false;
};

/// Some cells of a draft, put as a problem for the search.
class LabelPatch {
public:
    /// The labels on the rim of `cells` stay, except towards the `open` cells, whose turn is later.
    LabelPatch(LabelDraft& draft, const CellSet& cells, CellSet open, Freedom freedom);

    /// Changes the draft, or leaves it as it is and says which unmatched cell is most in the way.
    std::optional<CellPos> mend();
    long long work() const { return m_work; }

private:
    void addNodes();
    void choosePalette();
    void joinPlaces();
    void limitChoices();
    void allowBlanks();
    void apply(const LabelSolution& solution);
    CellPos unmatchedNear(CellPos pos) const;

    LabelDraft& m_draft;
    const LabelTable& m_table;
    CellSet m_open;
    Freedom m_freedom;
    /// By node.
    std::vector<CellPos> m_cells;
    std::map<CellPos, int, RowByRow> m_nodeAt;
    LabelProblem m_problem;
    /// The colours that any place may take.
    Choices m_between = 0;
    long long m_work = 0;
};

} // namespace tilewright
