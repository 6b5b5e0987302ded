#pragma once

#include "core/base/result.h"

#include <QByteArray>
#include <QList>

#include <optional>
#include <vector>

namespace tilewright::rpgmaker {

/// A JSON text that knows where its values lie, so that some can be replaced while every other
/// byte stays. Reading always sees the text as it was parsed.
class JsonText {
public:
    /// A value's place in the text's order. Members that read accept `none`.
    using Node = int;
    static constexpr Node root = 0;
    static constexpr Node none = -1;

    [[nodiscard]] static Result<JsonText> parse(const QByteArray& text, const QString& file);
    static QByteArray quoted(const QString& text);

    int nodeCount() const { return static_cast<int>(m_spans.size()); }
    bool isObject(Node node) const { return source(node).startsWith('{'); }
    bool isArray(Node node) const { return source(node).startsWith('['); }
    Node member(Node object, QByteArrayView key) const;
    std::vector<Node> elements(Node array) const;
    /// A number is taken to 32 bits as JavaScript's bit operations take it.
    std::optional<int> integer(Node node) const;
    QString string(Node node) const;
    QByteArrayView source(Node node) const;

    /// No two edits may touch the same value.
    void replace(Node node, const QByteArray& json);
    /// Each leaves an equal value as it is spelled, and a missing one missing.
    void setInteger(Node node, int value);
    void setString(Node node, const QString& value);
    /// Both lay the new elements out as the array's present ones are.
    void append(Node array, const QByteArrayList& values);
    void replaceElements(Node array, const QByteArrayList& values);

    QByteArray edited() const;

private:
    class Indexer;

    struct Span {
        int begin = 0;
        int end = 0;
        /// The first node that is not inside this one. An object's keys are nodes too.
        Node after = 0;
    };
    struct Edit {
        int begin = 0;
        int end = 0;
        QByteArray json;
    };

    QByteArray separatorOf(const std::vector<Node>& elements) const;

    QByteArray m_text;
    std::vector<Span> m_spans;
    std::vector<Edit> m_edits;
};

} // namespace tilewright::rpgmaker
