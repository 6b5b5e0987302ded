#include "core/formats/godot/reading/resource_text.h"

#include "core/base/tr.h"
#include "core/io/files.h"
#include "core/io/json.h"

#include <QTextStream>

namespace tilewright::godot {
namespace {

Variant valueOfKey(const QList<Entry>& entries, QStringView key) {
    const auto found = std::ranges::find(entries, key, &Entry::key);
    return found == entries.end() ? Variant() : found->value;
}

class ResourceParser {
public:
    ResourceParser(QString text, QString file) : m_text(std::move(text)), m_file(std::move(file)) {}

    Result<QList<Section>> sections() {
        QList<Section> all;
        while (next() != QChar()) {
            if (take(u'[')) {
                Section& section = all.emplace_back();
                section.tag = word();
                while (!take(u']'))
                    TW_TRY(readEntry(section.attributes));
            } else if (all.isEmpty()) {
                return refusal();
            } else {
                TW_TRY(readEntry(all.last().entries));
            }
        }
        return all;
    }

private:
    tl::unexpected<Error> refusal() const {
        const QByteArray bytes = m_text.toUtf8();
        return syntaxFailure(bytes, QStringView(m_text).first(m_place).toUtf8().size(),
                             m_place == m_text.size()
                                 ? Tr::tr("it ends within a value")
                                 : Tr::tr("this is not how Godot writes a resource"),
                             m_file);
    }

    /// After spaces and comments. Null at the end.
    QChar next() {
        for (bool inComment = false; m_place < m_text.size(); ++m_place) {
            const QChar letter = m_text.at(m_place);
            inComment = letter == u';' || (inComment && letter != u'\n');
            if (!inComment && !letter.isSpace())
                return letter;
        }
        return {};
    }

    bool take(QChar mark) {
        const bool isThere = next() == mark;
        m_place += isThere ? 1 : 0;
        return isThere;
    }

    /// A name or a number, or with more letters allowed a key.
    QString word(QStringView alsoAllowed = u"_+-.") {
        next();
        const qsizetype start = m_place;
        while (m_place < m_text.size() &&
               (m_text.at(m_place).isLetterOrNumber() || alsoAllowed.contains(m_text.at(m_place))))
            ++m_place;
        return m_text.sliced(start, m_place - start);
    }

    /// After its opening quote.
    Result<QString> quoted() {
        QString text;
        while (m_place < m_text.size()) {
            QChar letter = m_text.at(m_place++);
            if (letter == u'"')
                return text;
            if (letter == u'\\' && m_place < m_text.size()) {
                letter = m_text.at(m_place++);
                if (letter == u'u' || letter == u'U') {
                    const QString digits = m_text.mid(m_place, letter == u'u' ? 4 : 6);
                    m_place += digits.size();
                    text += QStringView(QChar::fromUcs4(digits.toUInt(nullptr, 16)));
                    continue;
                }
                if (const qsizetype escape = QStringView(u"btnfr").indexOf(letter); escape >= 0)
                    letter = QStringView(u"\b\t\n\f\r")[escape];
            }
            text += letter;
        }
        return refusal();
    }

    Result<void> readEntry(QList<Entry>& entries) {
        TW_ASSIGN(const QString key, take(u'"') ? quoted() : word(u"_+-./:@$%&#!?*()'"));
        if (key.isEmpty() || !take(u'='))
            return refusal();
        TW_ASSIGN(const Variant read, value(0));
        entries.append({key, read});
        return {};
    }

    Result<Variant> itemsUpTo(QChar end, Variant whole, int depth) {
        while (!take(end)) {
            TW_ASSIGN(const Variant item, value(depth + 1));
            whole.items.append(item);
            if (!take(u',') && !take(u':') && next() != end)
                return refusal();
        }
        return whole;
    }

    Result<Variant> value(int depth) {
        using enum Variant::Kind;
        if (depth > limits::nesting)
            return fail(ErrorCode::TooLarge, Tr::tr("Its values are nested too deeply."), m_file);
        if (take(u'['))
            return itemsUpTo(u']', {Array}, depth);
        if (take(u'{'))
            return itemsUpTo(u'}', {Dictionary}, depth);
        // Names and node paths have a mark before their quote.
        std::ignore = take(u'&') || take(u'^');
        if (take(u'"'))
            return quoted().map([](const QString& text) { return Variant{Text, text}; });
        const QString name = word();
        if (name.isEmpty())
            return refusal();
        bool isNumber = false;
        if (const double number = name.toDouble(&isNumber); isNumber)
            return Variant{QString::number(name.toLongLong()) == name ? Int : Real, name, number};
        if (name == u"true" || name == u"false")
            return Variant{Bool, name, name == u"true" ? 1.0 : 0.0};
        return constructed(name, depth);
    }

    /// `Array[int]([1])` is the array itself. A bare name, such as `null`, is nothing.
    Result<Variant> constructed(const QString& name, int depth) {
        const bool isTyped = QStringView(m_text).sliced(m_place).startsWith(u'[');
        if (isTyped)
            TW_TRY(value(depth + 1));
        if (!take(u'('))
            return m_place == m_text.size() && name != u"null" ? Result<Variant>(refusal())
                                                               : Variant();
        TW_ASSIGN(const Variant call, itemsUpTo(u')', {Variant::Kind::Call, name}, depth));
        return isTyped ? call.items.value(0) : call;
    }

    QString m_text;
    QString m_file;
    qsizetype m_place = 0;
};

} // namespace

int Variant::toInt(int fallback) const {
    constexpr double most = 1 << 20;
    const bool isNumber = kind == Kind::Int || kind == Kind::Real || kind == Kind::Bool;
    return isNumber && std::isfinite(number) ? static_cast<int>(std::clamp(number, -most, most))
                                             : fallback;
}

QPoint Variant::toPoint(QPoint fallback) const {
    return items.size() == 2 ? QPoint(items[0].toInt(), items[1].toInt()) : fallback;
}

QRgb Variant::toColor() const {
    const auto channel = [this](int index) {
        const double share = items.value(index).number;
        return share > 0 ? qRound(255 * std::min(share, 1.0)) : 0;
    };
    return qRgba(channel(0), channel(1), channel(2), channel(3));
}

Variant Section::attribute(QStringView key) const {
    return valueOfKey(attributes, key);
}

Variant Section::value(QStringView key) const {
    return valueOfKey(entries, key);
}

Result<QList<Section>> parseResourceText(const QByteArray& bytes, const QString& file) {
    TW_TRY(checkUtf8(bytes, file));
    return ResourceParser(QTextStream(bytes).readAll().replace("\r\n", "\n").replace(u'\r', u'\n'),
                          file)
        .sections();
}

} // namespace tilewright::godot
