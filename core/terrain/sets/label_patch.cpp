#include "core/terrain/sets/label_patch.h"

#include <bitset>

namespace tilewright {

LabelPatch::LabelPatch(LabelDraft& draft, const CellSet& cells, CellSet open, Freedom freedom)
    : m_draft(draft), m_table(draft.table()), m_open(std::move(open)), m_freedom(freedom) {
    cells.forEach([this](CellPos pos) {
        m_nodeAt[pos] = static_cast<int>(m_cells.size());
        m_cells.push_back(pos);
    });
    m_problem.color = draft.stroke().color;
    addNodes();
    choosePalette();
    joinPlaces();
    limitChoices();
    allowBlanks();
}

void LabelPatch::addNodes() {
    for (const CellPos pos : m_cells) {
        LabelProblem::Node& node = m_problem.nodes.emplace_back();
        node.places.fill(-1);
        node.present = m_draft.patternAt(pos);
        node.isBlank = m_draft.isBlank(pos);
        node.fits = !node.isBlank && !m_draft.unmatched().contains(pos);
        node.mustShowColor = m_draft.mustShowColor(pos);
        node.mayHaveTile = m_problem.color != 0 || !m_draft.stroke().cells.contains(pos);
    }
}

void LabelPatch::choosePalette() {
    constexpr std::size_t most = 63;
    const Label color = m_problem.color;
    std::bitset<mostSetColors + 1> present;
    for (const LabelProblem::Node& node : m_problem.nodes) {
        for (const int place : m_table.places())
            present.set(node.present[place]);
    }
    const auto liesBetween = [&](int label) {
        for (int end = 0; end < m_table.labelCount(); ++end) {
            const int direct = m_table.distance(color, end);
            if (present[end] && end != label && end != color && direct < LabelTable::unrelated &&
                m_table.distance(color, label) + m_table.distance(label, end) <=
                    direct + (m_freedom.takesDetours ? 1 : 0))
                return true;
        }
        return false;
    };
    std::vector<Label>& palette = m_problem.palette;
    for (int label = 0; label < m_table.labelCount(); ++label) {
        // Joined cells leave the rest of their rims to whatever ground their tiles have.
        const bool isGround = m_table.joinsCells(color) && m_table.distance(color, label) <= 1;
        const bool isGap = label == 0 && (m_freedom.takesDetours || m_table.joinsCells(color));
        if (label == color || isGround || isGap || liesBetween(label))
            palette.push_back(static_cast<Label>(label));
    }
    std::ranges::sort(
        palette, {}, [&](Label label) { return std::pair(m_table.distance(color, label), label); });
    palette.resize(std::min(palette.size(), most - 1));
    m_between = m_freedom.takesDetours ? ~asItIs : (Choices{1} << palette.size()) - 1;
    for (int label = 0; label < m_table.labelCount() && palette.size() < most; ++label) {
        if (present[label] && m_problem.bitOf(label) == 0)
            palette.push_back(static_cast<Label>(label));
    }
}

void LabelPatch::joinPlaces() {
    for (int index = 0; index < std::ssize(m_cells); ++index) {
        LabelProblem::Node& node = m_problem.nodes[index];
        forEachCellAround(m_draft.map(), m_cells[index], [&](int toward, CellPos other) {
            if (const auto found = m_nodeAt.find(other); found != m_nodeAt.end()) {
                forEachSharedPlace(toward, [&](int own, int theirs) {
                    node.places[own] =
                        std::max(node.places[own], m_problem.nodes[found->second].places[theirs]);
                });
            }
        });
        for (const int place : m_table.places()) {
            const Choices bit = m_problem.bitOf(node.present[place]);
            if (node.places[place] < 0) {
                node.places[place] = static_cast<int>(m_problem.places.size());
                m_problem.places.push_back({m_between, bit});
            }
            LabelProblem::Place& shared = m_problem.places[node.places[place]];
            shared.nodes.push_back(index);
            if (bit == 0 || shared.present != bit)
                shared.present = asItIs;
            // A colour that is not between the others may spread only over the cells that have it.
            for (const int other : m_table.places())
                shared.choices |= m_problem.bitOf(node.present[other]);
        }
    }
    for (LabelProblem::Place& place : m_problem.places)
        place.choices |= place.present;
}

void LabelPatch::limitChoices() {
    for (int index = 0; index < std::ssize(m_cells); ++index) {
        PlaceMask fixed = m_draft.strokePlaces(m_cells[index]);
        if (m_freedom.trimsStroke)
            fixed &= 1U << centerPlace;
        forEachCellAround(m_draft.map(), m_cells[index], [&](int toward, CellPos other) {
            if (!m_nodeAt.contains(other) && !m_open.contains(other))
                forEachSharedPlace(toward, [&](int own, int) { fixed |= 1U << own; });
        });
        for (const int place : m_table.places()) {
            LabelProblem::Place& shared = m_problem.places[m_problem.nodes[index].places[place]];
            if (hasBit(fixed, place))
                shared.choices = shared.present;
        }
    }
}

void LabelPatch::allowBlanks() {
    Choices borderless = 0;
    for (const Label label : m_problem.palette)
        borderless |= m_draft.needsBorder(label) ? 0 : m_problem.bitOf(label);
    for (int index = 0; index < std::ssize(m_cells); ++index) {
        LabelProblem::Node& node = m_problem.nodes[index];
        const bool isFringe =
            std::ranges::any_of(m_table.places(), [&](int at) { return node.present[at] == 0; });
        // A hard edge that was there before the stroke may stay.
        const bool isExcused = node.isBlank && !m_draft.unmatched().contains(m_cells[index]);
        for (const int place : m_table.places()) {
            Choices& allowed = node.blankWith[place];
            allowed = node.isBlank || isFringe ? borderless : m_problem.bitOf(0);
            if (isExcused)
                allowed |= m_problem.places[node.places[place]].present;
            else if (node.present[place] == 0)
                allowed |= asItIs;
        }
        if (node.mustShowColor)
            node.blankWith = {};
    }
}

std::optional<CellPos> LabelPatch::mend() {
    const LabelSolution solution = solve(m_problem, m_table);
    m_work = solution.work;
    if (solution.nodes.empty())
        return unmatchedNear(m_cells[solution.culprit]);
    apply(solution);
    return std::nullopt;
}

void LabelPatch::apply(const LabelSolution& solution) {
    std::map<CellPos, Pattern, RowByRow> passedOn;
    for (int index = 0; index < std::ssize(m_cells); ++index) {
        const LabelSolution::Node& node = solution.nodes[index];
        if (m_open.isEmpty() || node.change == LabelSolution::Change::None)
            continue;
        const Pattern& had = m_problem.nodes[index].present;
        forEachCellAround(m_draft.map(), m_cells[index], [&](int toward, CellPos other) {
            forEachSharedPlace(toward, [&](int own, int theirs) {
                if (node.pattern[own] != had[own] && m_open.contains(other))
                    passedOn.try_emplace(other, m_draft.patternAt(other)).first->second[theirs] =
                        node.pattern[own];
            });
        });
    }
    for (const auto& [pos, pattern] : passedOn) {
        const auto needsBorder = [this](Label label) { return m_draft.needsBorder(label); };
        if (!m_draft.isBlank(pos) || std::ranges::any_of(pattern, needsBorder))
            m_draft.setPattern(pos, pattern);
        else
            m_draft.setBlank(pos);
    }
    for (int index = 0; index < std::ssize(m_cells); ++index) {
        const LabelSolution::Node& node = solution.nodes[index];
        if (node.change == LabelSolution::Change::ToTile)
            m_draft.setPattern(m_cells[index], node.pattern);
        else if (node.change == LabelSolution::Change::ToBlank)
            m_draft.setBlank(m_cells[index]);
    }
}

CellPos LabelPatch::unmatchedNear(CellPos pos) const {
    return std::ranges::min(m_cells, {}, [&](CellPos other) {
        return std::pair(!m_draft.unmatched().contains(other),
                         std::abs(other.x - pos.x) + std::abs(other.y - pos.y));
    });
}

} // namespace tilewright
