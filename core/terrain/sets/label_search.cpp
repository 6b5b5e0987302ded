#include "core/terrain/sets/label_search.h"

#include <bit>
#include <bitset>
#include <numeric>

namespace tilewright {
namespace {

class LabelSearch {
public:
    LabelSearch(const LabelProblem& problem, const LabelTable& table)
        : m_problem(problem),
          m_table(table),
          m_places(table.places()),
          m_states(problem.nodes.size()),
          m_failures(problem.nodes.size()),
          m_isQueued(problem.nodes.size(), true),
          m_queue(problem.nodes.size()) {
        for (const LabelProblem::Place& place : problem.places)
            m_choices.push_back(place.choices);
        std::iota(m_queue.begin(), m_queue.end(), 0);
        collectOptions();
    }

    LabelSolution run() {
        LabelSolution solution;
        if (propagate() && searchWithRestarts()) {
            for (int node = 0; node < std::ssize(m_states); ++node)
                solution.nodes.push_back(outcomeOf(node));
        }
        solution.culprit =
            static_cast<int>(std::ranges::max_element(m_failures) - m_failures.begin());
        solution.work = m_work;
        return solution;
    }

private:
    using Masks = std::array<Choices, 9>;

    /// A pattern that has a tile.
    struct Option {
        Pattern pattern{};
        Masks bits{};
        double weight = 1;
        bool showsColor = false;
    };
    // The choices that a node has besides those.
    static constexpr int undecided = -1;
    static constexpr int keepTile = -2;
    static constexpr int goBlank = -3;

    struct State {
        int choice = undecided;
        int optionCount = 0;
        /// It can stay as it is, as things stand.
        bool rests = false;
    };
    struct Mark {
        std::size_t choices = 0;
        std::size_t states = 0;
    };

    void collectOptions() {
        std::array<Choices, mostSetColors + 1> bits{};
        std::bitset<mostSetColors + 1> known;
        for (const Label label : m_problem.palette) {
            bits[label] = m_problem.bitOf(label);
            known.set(label);
        }
        for (const LabelProblem::Node& node : m_problem.nodes) {
            for (const int place : m_places)
                known.set(node.present[place]);
        }
        for (const LabelTable::Combination& combination : m_table.combinations()) {
            const Pattern& pattern = combination.pattern;
            if (!std::ranges::all_of(m_places, [&](int place) { return known[pattern[place]]; }))
                continue;
            Option& option = m_options.emplace_back(
                Option{pattern, {}, combination.weight, m_table.shows(pattern, m_problem.color)});
            for (const int place : m_places)
                option.bits[place] = bits[pattern[place]];
        }
    }

    Masks choicesAt(const LabelProblem::Node& node) const {
        Masks choices{};
        for (const int place : m_places)
            choices[place] = m_choices[node.places[place]];
        return choices;
    }

    /// Narrows `choices` to what this choice leaves of them. False if it leaves a place nothing.
    bool narrow(const LabelProblem::Node& node, int choice, Masks& choices) const {
        if (choice >= 0 &&
            (!node.mayHaveTile || (node.mustShowColor && !m_options[choice].showsColor)))
            return false;
        if (choice == keepTile && !node.fits)
            return false;
        for (const int place : m_places) {
            if (choice == goBlank)
                choices[place] &= node.blankWith[place];
            else if (choice == keepTile)
                choices[place] &= m_problem.bitOf(node.present[place]) | asItIs;
            else
                choices[place] &=
                    m_options[choice].bits[place] |
                    (m_options[choice].pattern[place] == node.present[place] ? asItIs : 0);
            if (choices[place] == 0)
                return false;
        }
        return true;
    }

    /// Calls `visit(choice, what it leaves)` for each that the node can still take.
    template <typename Visit>
    void forEachChoice(const LabelProblem::Node& node, Visit visit) {
        const Masks all = choicesAt(node);
        m_work += std::ssize(m_options) + 2;
        for (int choice = goBlank; choice < std::ssize(m_options); ++choice) {
            if (Masks left = all; choice != undecided && narrow(node, choice, left))
                visit(choice, left);
        }
    }

    /// A place that nothing decides keeps what it has, and that must suit the node.
    bool restsWith(const LabelProblem::Node& node, const Masks& left) const {
        return std::ranges::all_of(m_places, [&](int place) {
            const int index = node.places[place];
            const Choices present = m_problem.places[index].present;
            return (left[place] & present) != 0 ||
                   (node.isBlank && (m_choices[index] & present) == 0 &&
                    left[place] == m_choices[index]);
        });
    }

    void restrictTo(int place, Choices choices, int because) {
        if (m_choices[place] == choices)
            return;
        m_choiceTrail.emplace_back(place, m_choices[place]);
        m_choices[place] = choices;
        for (const int node : m_problem.places[place].nodes) {
            if (node != because && !m_isQueued[node]) {
                m_isQueued[node] = true;
                m_queue.push_back(node);
            }
        }
    }

    bool revise(int index) {
        const LabelProblem::Node& node = m_problem.nodes[index];
        if (m_states[index].choice != undecided)
            return true;
        Masks supported{};
        std::optional<Masks> resting;
        State state;
        forEachChoice(node, [&](int choice, const Masks& left) {
            ++state.optionCount;
            if (choice == (node.isBlank ? goBlank : keepTile))
                resting = left;
            for (const int place : m_places)
                supported[place] |= left[place];
        });
        for (const int place : m_places) {
            // On a very small map that wraps, a cell meets itself.
            const Choices left = supported[place] & m_choices[node.places[place]];
            if (left == 0)
                return false;
            restrictTo(node.places[place], left, index);
        }
        state.rests = resting && restsWith(node, *resting);
        m_stateTrail.emplace_back(index, std::exchange(m_states[index], state));
        return true;
    }

    bool propagate() {
        bool holds = true;
        // Revising a node adds to the queue.
        for (std::size_t next = 0; next < m_queue.size();) {
            const int node = m_queue[next++];
            m_isQueued[node] = false;
            if (holds && !revise(node)) {
                holds = false;
                ++m_failures[node];
            }
        }
        m_queue.clear();
        return holds;
    }

    void undoTo(Mark mark) {
        for (; m_choiceTrail.size() > mark.choices; m_choiceTrail.pop_back())
            m_choices[m_choiceTrail.back().first] = m_choiceTrail.back().second;
        for (; m_stateTrail.size() > mark.states; m_stateTrail.pop_back())
            m_states[m_stateTrail.back().first] = m_stateTrail.back().second;
    }

    /// The node with the fewest choices for the trouble that it has made, or -1 when all is well.
    int nextNode() const {
        int best = -1;
        for (int node = 0; node < std::ssize(m_states); ++node) {
            const State& state = m_states[node];
            if (state.choice == undecided && !state.rests &&
                (best < 0 || state.optionCount * (m_failures[best] + 1) <
                                 m_states[best].optionCount * (m_failures[node] + 1)))
                best = node;
        }
        return best;
    }

    /// Small steps are cheap, and so is the colour being painted. A colour that does not lie on
    /// the way from that one to the present one is dear.
    int costOfChange(Label from, Label to, int place) const {
        if (from == to)
            return 0;
        const Label color = m_problem.color;
        const auto distance = [&](Label a, Label b) {
            return std::min(m_table.distance(a, b), 32);
        };
        const int detour = distance(color, to) + distance(to, from) - distance(color, from);
        // Between cells that are joined, what is not theirs should be the ground.
        const bool isWelcome = (to == color) != m_table.joinsCells(color);
        return 2 * std::min(distance(from, to), 4) + (isWelcome ? 0 : 1) +
               (m_table.joinsCells(color) ? 0 : 2 * std::min(detour, 4)) +
               (place == centerPlace ? 100 : 0);
    }

    int costOf(const LabelProblem::Node& node, int choice, const Masks& left) const {
        constexpr int reluctance = 6;
        int cost = choice >= 0 && m_options[choice].weight <= 0 ? reluctance : 0;
        if ((choice == goBlank) != node.isBlank)
            cost += node.isBlank ? 1 : reluctance;
        for (const int place : m_places) {
            if ((left[place] & m_problem.places[node.places[place]].present) == 0)
                cost += costOfChange(node.present[place],
                                     choice >= 0 ? m_options[choice].pattern[place] : 0, place);
        }
        return cost;
    }

    /// Best first.
    std::vector<int> rankedChoices(const LabelProblem::Node& node) {
        std::vector<std::tuple<int, double, int>> ranked;
        forEachChoice(node, [&](int choice, const Masks& left) {
            ranked.emplace_back(costOf(node, choice, left),
                                choice >= 0 ? -m_options[choice].weight : -1e300, choice);
        });
        std::ranges::sort(ranked);
        std::vector<int> choices;
        choices.reserve(ranked.size());
        for (const auto& entry : ranked)
            choices.push_back(std::get<2>(entry));
        return choices;
    }

    bool decide(int index, int choice) {
        const LabelProblem::Node& node = m_problem.nodes[index];
        Masks left = choicesAt(node);
        narrow(node, choice, left);
        m_stateTrail.emplace_back(index, std::exchange(m_states[index], {.choice = choice}));
        bool holds = true;
        for (const int place : m_places) {
            Choices choices = left[place] & m_choices[node.places[place]];
            if (choice != goBlank && (choices & asItIs) != 0)
                choices = asItIs;
            holds = holds && choices != 0;
            if (holds)
                restrictTo(node.places[place], choices, index);
        }
        return propagate() && holds;
    }

    bool search() {
        const int node = nextNode();
        if (node < 0)
            return true;
        const Mark mark{m_choiceTrail.size(), m_stateTrail.size()};
        for (const int choice : rankedChoices(m_problem.nodes[node])) {
            if (decide(node, choice) && search())
                return true;
            undoTo(mark);
            if (--m_deadEndsLeft < 0)
                break;
        }
        return false;
    }

    /// Each new start goes first to the nodes at which the earlier ones failed.
    bool searchWithRestarts() {
        for (const int deadEnds : {8, 16, 32, 64}) {
            m_deadEndsLeft = deadEnds;
            if (search())
                return true;
            if (m_deadEndsLeft >= 0)
                break;
        }
        return false;
    }

    LabelSolution::Node outcomeOf(int index) const {
        const LabelProblem::Node& node = m_problem.nodes[index];
        const int choice = m_states[index].choice;
        if (choice >= 0)
            return {LabelSolution::Change::ToTile, m_options[choice].pattern};
        const bool isBlank = choice == goBlank || node.isBlank;
        return {isBlank ? LabelSolution::Change::ToBlank : LabelSolution::Change::None,
                node.present};
    }

    const LabelProblem& m_problem;
    const LabelTable& m_table;
    std::span<const int> m_places;
    std::vector<Option> m_options;
    /// By place.
    std::vector<Choices> m_choices;
    /// By node.
    std::vector<State> m_states;
    std::vector<int> m_failures;
    std::vector<char> m_isQueued;
    std::vector<int> m_queue;
    std::vector<std::pair<int, Choices>> m_choiceTrail;
    std::vector<std::pair<int, State>> m_stateTrail;
    int m_deadEndsLeft = 0;
    long long m_work = 0;
};

} // namespace

Choices LabelProblem::bitOf(Label label) const {
    const auto found = std::ranges::find(palette, label);
    return found == palette.end() ? 0 : Choices{1} << (found - palette.begin());
}

LabelSolution solve(const LabelProblem& problem, const LabelTable& table) {
    return LabelSearch(problem, table).run();
}

} // namespace tilewright
