#include "core/learn/situations.h"

#include <cmath>
#include <numeric>

namespace tilewright::learn {
namespace {

// What each part of a description costs, in bits.
/// Each outcome beyond a situation's first: people decorate by rule more than by dice.
constexpr double bitsForDice = 3;
constexpr double bitsForSide = 2.5;
constexpr double bitsForCorner = 3;
constexpr double bitsForTouching = 2;
/// Among so many questions, some will seem to explain what is only chance.
constexpr double bitsForCoincidence = 4;
constexpr double bitsForDistant = 7;
constexpr double bitsForRhythm = 5;
/// So many splits in a row may gain nothing before a branch is given up.
constexpr int mostIdleSplits = 3;
constexpr int longestRhythm = 16;

struct Question {
    std::vector<std::uint8_t> answers;
    double bits = 0;
    int reach = 1;
};

using Samples = std::vector<int>;

class SituationFinder {
public:
    SituationFinder(const ClueTable& around, const Decoration& decoration, Task& task)
        : m_around(around),
          m_standing(decoration.standing),
          m_task(task),
          m_bitsForThing(std::log2(double(decoration.things.size()) + 1)) {
        m_factorialBits.push_back(0);
        for (qsizetype count = 1; count <= m_standing.size(); ++count)
            m_factorialBits.push_back(m_factorialBits.back() + std::log2(double(count)));
        listQuestions();
    }

    QList<Situation> find() {
        std::vector<const Question*> questions;
        questions.reserve(m_questions.size());
        for (const Question& question : m_questions)
            questions.push_back(&question);
        // What a thing stands on always matters, however few cells show it.
        QBitArray left = m_around.all();
        QList<Situation> found;
        for (int wanted = 0; wanted <= m_around.wanted().size(); ++wanted) {
            const QBitArray own =
                wanted < m_around.wanted().size() ? left & m_around.passing({{}, wanted}) : left;
            left &= ~own;
            if (own.count(true) > 0)
                found += grow(samplesOf(own), questions, 1, 0).leaves;
        }
        found.removeIf([](const Situation& leaf) { return leaf.counts.lastKey() < 0; });
        mergeAlike(found);
        for (Situation& situation : found)
            situation.inTurn = turnsOf(situation);
        return found;
    }

private:
    struct Branch {
        double bits = 0;
        QList<Situation> leaves;
    };

    static Samples samplesOf(const QBitArray& bits) {
        Samples samples;
        for (int index = 0; index < bits.size(); ++index) {
            if (bits.testBit(index))
                samples.push_back(index);
        }
        return samples;
    }

    void listQuestions() {
        const auto add = [&](const QBitArray& passing, double bits, int reach) {
            if (passing.count(true) == 0 || passing.count(false) == 0)
                return;
            m_questions.push_back({std::vector<std::uint8_t>(passing.size()), bits, reach});
            for (const int sample : samplesOf(passing))
                m_questions.back().answers[sample] = 1;
        };
        const double bitsForWanted = std::log2(double(m_around.wanted().size()));
        for (const Clue clue : m_around.clues()) {
            const double bits = clue.reach() > 1 ? bitsForDistant + clue.reach() + bitsForWanted / 2
                                : clue.at.x != 0 && clue.at.y != 0 ? bitsForCorner
                                                                   : bitsForSide;
            add(m_around.passing(clue), bits, std::max(1, clue.reach()));
        }
        for (int wanted = 0; wanted < m_around.wanted().size(); ++wanted) {
            for (const bool negated : {false, true}) {
                QBitArray touching(m_standing.size());
                for (const CellPos at : {CellPos{0, -1}, {1, 0}, {0, 1}, {-1, 0}})
                    touching |= m_around.passing({at, wanted, negated});
                add(touching, bitsForTouching + (negated ? 0.1 : 0), 1);
            }
        }
    }

    double choiceBits(int chosen, int total) const {
        return m_factorialBits[total] - m_factorialBits[chosen] - m_factorialBits[total - chosen];
    }

    /// To name the outcomes, how often each comes, and then where.
    template <typename Counts>
    double bitsOf(const Counts& counts, bool hasBare) const {
        int total = 0;
        int outcomes = 0;
        double bits = hasBare ? 1 - m_bitsForThing : 0;
        for (const int count : counts) {
            total += count;
            outcomes += count > 0 ? 1 : 0;
            bits -= m_factorialBits[count];
        }
        return bits + m_factorialBits[total] + choiceBits(outcomes - 1, total - 1) +
               outcomes * m_bitsForThing + (outcomes - 1) * bitsForDice;
    }
    double bitsOf(const Situation& situation) const {
        return bitsOf(situation.counts, !situation.isCertain());
    }

    Situation situationOf(const Samples& samples, int reach) const {
        Situation situation{QBitArray(m_standing.size()), {}, reach};
        for (const int sample : samples) {
            situation.members.setBit(sample);
            ++situation.counts[m_standing[sample]];
        }
        return situation;
    }

    /// The best question and what it leaves to describe. Drops those that part nothing.
    std::pair<const Question*, double> bestOf(std::vector<const Question*>& questions,
                                              const Samples& samples,
                                              const Situation& whole) const {
        const QList<int> outcomes = whole.counts.keys();
        const std::vector<int> totals(whole.counts.begin(), whole.counts.end());
        std::vector<int> outcomeOf;
        outcomeOf.reserve(samples.size());
        for (const int sample : samples)
            outcomeOf.push_back(static_cast<int>(outcomes.indexOf(m_standing[sample])));
        std::pair<const Question*, double> best{nullptr, std::numeric_limits<double>::max()};
        std::vector<int> yes(totals.size());
        std::vector<int> no(totals.size());
        std::erase_if(questions, [&](const Question* question) {
            std::ranges::fill(yes, 0);
            for (std::size_t index = 0; index < samples.size(); ++index)
                yes[outcomeOf[index]] += question->answers[samples[index]];
            std::ranges::transform(totals, yes, no.begin(), std::minus());
            if (yes == totals || no == totals)
                return true;
            const double bits = question->bits + bitsOf(yes, !whole.isCertain() && yes[0] > 0) +
                                bitsOf(no, !whole.isCertain() && no[0] > 0);
            if (bits < best.second)
                best = {question, bits};
            return false;
        });
        return best;
    }

    Branch grow(const Samples& samples, std::vector<const Question*> questions, int reach,
                int idleSplits) const {
        const Situation whole = situationOf(samples, reach);
        Branch leaf = leafOf(whole, samples);
        if (whole.counts.size() == 1 || m_task.isCancelled())
            return leaf;
        const auto [question, bits] = bestOf(questions, samples, whole);
        idleSplits = bits < leaf.bits ? 0 : idleSplits + 1;
        if (!question || idleSplits > mostIdleSplits)
            return leaf;
        std::array<Samples, 2> parts;
        for (const int sample : samples)
            parts[question->answers[sample]].push_back(sample);
        Branch split{question->bits, {}};
        for (const Samples& part : parts) {
            const Branch grown =
                grow(part, questions, std::max(reach, question->reach), idleSplits);
            split.bits += grown.bits;
            split.leaves += grown.leaves;
        }
        const bool leavesChance = std::ranges::any_of(split.leaves, [](const Situation& part) {
            return !part.isCertain() && part.counts.size() > 1;
        });
        const bool picksOutOne = whole.counts.value(-1) + 1 == std::ssize(samples);
        split.bits += leavesChance || picksOutOne ? bitsForCoincidence : 0;
        return split.bits < leaf.bits ? split : leaf;
    }

    /// The tree may reach the same dice by several ways.
    void mergeAlike(QList<Situation>& situations) const {
        for (qsizetype one = 0; one < situations.size(); ++one) {
            for (qsizetype other = one + 1; other < situations.size(); ++other) {
                Situation both = situations[one];
                const Situation& second = situations[other];
                bool sharesThing = false;
                for (auto entry = second.counts.begin(); entry != second.counts.end(); ++entry) {
                    sharesThing |= entry.key() >= 0 && both.counts.contains(entry.key());
                    both.counts[entry.key()] += entry.value();
                }
                const bool isExact =
                    situations[one].counts.size() == 1 || second.counts.size() == 1;
                if (!sharesThing || both.every != second.every ||
                    both.firstCell != second.firstCell ||
                    situations[one].isCertain() != second.isCertain() ||
                    bitsOf(both) >
                        bitsOf(situations[one]) + bitsOf(second) + (isExact ? 0 : bitsForDice))
                    continue;
                both.members |= second.members;
                both.reach = std::max(both.reach, second.reach);
                situations[one] = both;
                situations.removeAt(other);
                other = one;
            }
        }
    }

    QBitArray turnsOf(const Situation& situation) const {
        const QList<CellPos>& cells = m_around.cells();
        QBitArray inTurn(cells.size());
        for (qsizetype sample = 0; sample < cells.size(); ++sample)
            inTurn[sample] = cells[sample].x % situation.every.width == situation.firstCell.x &&
                             cells[sample].y % situation.every.height == situation.firstCell.y;
        return inTurn;
    }

    /// What looks like chance may come on every so many columns or rows.
    Branch leafOf(const Situation& whole, const Samples& samples) const {
        Branch best{bitsOf(whole), {whole}};
        if (whole.isCertain() || std::ssize(samples) - whole.counts.first() < 3)
            return best;
        const auto isDecorated = [&](int sample) { return m_standing[sample] >= 0; };
        const CellPos first = m_around.cells()[*std::ranges::find_if(samples, isDecorated)];
        CellPos period;
        for (const int sample : samples) {
            if (const CellPos away = m_around.cells()[sample] - first; isDecorated(sample))
                period = {std::gcd(period.x, away.x), std::gcd(period.y, away.y)};
        }
        for (const CellSize every : {CellSize{period.x, 1}, {1, period.y}, {period.x, period.y}}) {
            if (every.area() < 2 || std::max(every.width, every.height) > longestRhythm)
                continue;
            Situation rhythm = whole;
            rhythm.every = every;
            rhythm.firstCell = {first.x % every.width, first.y % every.height};
            rhythm.members &= turnsOf(rhythm);
            rhythm.counts = situationOf(samplesOf(rhythm.members), whole.reach).counts;
            const double bits = bitsOf(rhythm) + std::log2(double(every.area())) +
                                bitsForRhythm * (every.width > 1 && every.height > 1 ? 2 : 1);
            if (bits < best.bits)
                best = {bits, {rhythm}};
        }
        return best;
    }

    const ClueTable& m_around;
    const QList<int>& m_standing;
    Task& m_task;
    double m_bitsForThing;
    std::vector<double> m_factorialBits;
    std::vector<Question> m_questions;
};

} // namespace

Result<QList<Situation>> findSituations(const ClueTable& around, const Decoration& decoration,
                                        Task& task) {
    QList<Situation> found = SituationFinder(around, decoration, task).find();
    TW_TRY(task.advance(0.5));
    return found;
}

} // namespace tilewright::learn
