#include "core/learn/symmetry.h"

namespace tilewright::learn {
namespace {

constexpr std::array<Flips, 4> mirrorImages{{{}, {true}, {false, true}, {true, true}}};

QList<Clue> mirroredClues(QList<Clue> clues, Flips mirror) {
    for (Clue& clue : clues)
        clue.at = {mirror.horizontal ? -clue.at.x : clue.at.x,
                   mirror.vertical ? -clue.at.y : clue.at.y};
    return clues;
}

QList<Clue> turnedClues(QList<Clue> clues) {
    for (Clue& clue : clues)
        clue.at = {-clue.at.y, clue.at.x};
    return clues;
}

bool areSameClues(const QList<Clue>& one, const QList<Clue>& other) {
    return std::ranges::is_permutation(one, other);
}

class Symmetries {
public:
    Symmetries(const ClueTable& around, const QList<Situation>& situations,
               const QList<Thing>& things)
        : m_around(around), m_situations(situations), m_things(things) {}

    void add(const Pattern& pattern) { m_list.append(prepared(pattern)); }

    QList<Pattern> finish() {
        m_taken = takenBy(m_list);
        completeSides();
        for (const Flips axis : {Flips{true}, Flips{false, true}}) {
            if (hasFlipped(axis))
                tryMirrors(axis);
        }
        for (qsizetype index = m_list.size() - 1; index >= 0; --index) {
            QList<Entry> fewer = m_list;
            // One that takes no cell is there for a side that the example lacks.
            if (!fewer.takeAt(index).isGuess)
                adoptIfAsGood(fewer);
        }
        QList<Pattern> patterns;
        for (const Entry& entry : std::as_const(m_list))
            patterns.append(entry.pattern);
        return patterns;
    }

private:
    struct Entry {
        Pattern pattern;
        /// For each mirror image: where it matches, and the situation that it gives, or -1.
        QList<std::pair<QBitArray, int>> images;
        bool isGuess = false;
    };

    /// The situation whose things are the mirror images of this one's.
    int twinOf(int index, Flips mirror) const {
        const Situation& own = m_situations[index];
        const auto isTwin = [&](const Situation& other) {
            return other.isCertain() == own.isCertain() && other.every == own.every &&
                   std::any_of(own.counts.keyBegin(), own.counts.keyEnd(), [&](int thing) {
                       const auto image =
                           thing < 0 ? -1 : m_things.indexOf(m_things[thing].mirrored(mirror));
                       return image >= 0 && other.counts.contains(static_cast<int>(image));
                   });
        };
        if (isTwin(own))
            return index;
        const auto found = std::ranges::find_if(m_situations, isTwin);
        return found == m_situations.end() ? -1 : static_cast<int>(found - m_situations.begin());
    }

    Entry prepared(const Pattern& pattern) const {
        Entry entry{pattern, {}};
        for (const Flips image : mirrorImages) {
            if ((!image.horizontal || pattern.mirrors.horizontal) &&
                (!image.vertical || pattern.mirrors.vertical))
                entry.images.append({m_around.passing(mirroredClues(pattern.clues, image)) &
                                         m_situations[pattern.situation].inTurn,
                                     twinOf(pattern.situation, image)});
        }
        return entry;
    }

    /// The cells that get their situation. Nothing if any gets another.
    std::optional<QBitArray> takenBy(const QList<Entry>& list) const {
        QBitArray open = m_around.all();
        QBitArray taken = ~open;
        for (const Entry& entry : list) {
            QBitArray matched = ~m_around.all();
            for (const auto& [passing, situation] : entry.images) {
                const QBitArray hits = passing & open & ~matched;
                if ((situation < 0 ? hits : hits & ~m_situations[situation].members).count(true) >
                    0)
                    return std::nullopt;
                matched |= hits;
            }
            taken |= matched;
            if (m_situations[entry.pattern.situation].isCertain())
                open &= ~matched;
        }
        return taken;
    }

    void adoptIfAsGood(const QList<Entry>& list) {
        if (m_taken && takenBy(list) == m_taken)
            m_list = list;
    }

    bool hasFlipped(Flips axis) const {
        return std::ranges::any_of(
            m_things, [&](const Thing& thing) { return m_things.contains(thing.mirrored(axis)); });
    }

    void tryMirrors(Flips axis) {
        for (qsizetype index = 0; index < m_list.size(); ++index) {
            Pattern pattern = m_list[index].pattern;
            if (areSameClues(pattern.clues, mirroredClues(pattern.clues, axis)))
                continue;
            (axis.horizontal ? pattern.mirrors.horizontal : pattern.mirrors.vertical) = true;
            QList<Entry> changed = m_list;
            changed[index] = prepared(pattern);
            if (!m_list[index].isGuess)
                adoptIfAsGood(changed);
        }
    }

    bool has(int situation, const QList<Clue>& clues) const {
        return std::ranges::any_of(m_list, [&](const Entry& entry) {
            return entry.pattern.situation == situation && areSameClues(entry.pattern.clues, clues);
        });
    }

    /// What stands by the water both to its north and to its east belongs on every side.
    void completeSides() {
        for (qsizetype index = 0; index < m_list.size(); ++index) {
            Pattern pattern = m_list[index].pattern;
            const QList<Clue> own = pattern.clues;
            if (!has(pattern.situation, turnedClues(own)))
                continue;
            for (pattern.clues = turnedClues(own); !areSameClues(pattern.clues, own);
                 pattern.clues = turnedClues(pattern.clues)) {
                if (has(pattern.situation, pattern.clues))
                    continue;
                QList<Entry> more = m_list;
                more.insert(index + 1, prepared(pattern))->isGuess = true;
                adoptIfAsGood(more);
            }
        }
    }

    const ClueTable& m_around;
    const QList<Situation>& m_situations;
    const QList<Thing>& m_things;
    QList<Entry> m_list;
    std::optional<QBitArray> m_taken;
};

} // namespace

QList<Pattern> withSymmetries(const QList<Pattern>& patterns, const ClueTable& around,
                              const QList<Situation>& situations, const QList<Thing>& things) {
    Symmetries symmetries(around, situations, things);
    for (const Pattern& pattern : patterns)
        symmetries.add(pattern);
    return symmetries.finish();
}

} // namespace tilewright::learn
