#pragma once

#include "core/base/result.h"

#include <QByteArray>
#include <QHash>

#include <deque>
#include <vector>

/// Ruby's Marshal format as data only: no class is looked up and nothing is run.
namespace tilewright::marshal {

inline constexpr qsizetype maxValues = 8'000'000;

/// The byte that starts a value.
enum class Tag : char {
    Nil = '0',
    True = 'T',
    False = 'F',
    Integer = 'i',
    BigInteger = 'l',
    Float = 'f',
    String = '"',
    Regexp = '/',
    Symbol = ':',
    Array = '[',
    Hash = '{',
    HashWithDefault = '}',
    Object = 'o',
    Struct = 'S',
    UserBytes = 'u',
    UserValue = 'U',
    Data = 'd',
    Class = 'c',
    Module = 'm',
    ClassOrModule = 'M',
    Extended = 'e',
    Subclass = 'C',
    // These three are met only in files.
    SymbolLink = ';',
    ObjectLink = '@',
    Attributes = 'I',
};

/// A node of the object graph. A link in the file is a second pointer to the same node.
struct Value {
    Tag tag = Tag::Nil;
    /// It is followed by `attributes`, as a string is by its encoding.
    bool hasAttributes = false;
    /// An integer's value, a big integer's sign byte or a regexp's options.
    qint64 number = 0;
    QByteArray bytes;
    /// A symbol.
    Value* className = nullptr;
    /// An array's elements. Hashes and objects alternate keys and values.
    std::vector<Value*> items;
    std::vector<Value*> attributes;

    bool isA(QByteArrayView name) const { return className && className->bytes == name; }
    bool isHash() const { return tag == Tag::Hash || tag == Tag::HashWithDefault; }
    /// An object's field, such as "@width", or null.
    Value* field(QByteArrayView name) const;
    /// Replaces a field that the object has.
    void setField(QByteArrayView name, Value* value);
};

/// Owns a graph of values. Writing one that was read gives the same bytes.
class Document {
public:
    Document() = default;
    Document(Document&&) = default;
    Document& operator=(Document&&) = default;
    Q_DISABLE_COPY(Document)

    /// `file` is named in errors.
    [[nodiscard]] static Result<Document> read(QByteArrayView bytes, const QString& file);
    [[nodiscard]] Result<QByteArray> write() const;

    Value* root() const { return m_root; }
    void setRoot(Value* value) { m_root = value; }

    /// Each once, however often it is linked to.
    std::deque<Value>& values() { return m_values; }

    Value* add(Value value) { return &m_values.emplace_back(std::move(value)); }
    Value* integer(qint64 number) { return add({.tag = Tag::Integer, .number = number}); }
    Value* symbol(const QByteArray& name);
    /// UTF-8, and marked as such unless it is for Ruby 1.8, which has no encodings.
    Value* string(const QString& text, bool withEncoding);
    /// The value of another file, which then shares only symbols with this one.
    [[nodiscard]] Result<Value*> adopt(QByteArrayView bytes);
    /// A copy that shares only symbols with the original.
    [[nodiscard]] Result<Value*> copyOf(const Value& value);

private:
    friend class Reader;
    friend class Writer;

    std::deque<Value> m_values;
    Value* m_root = nullptr;
    QHash<QByteArray, Value*> m_symbols;
    /// Numbers that the file's writer did not put in their shortest form.
    QHash<qint64, QByteArray> m_spellings;
};

} // namespace tilewright::marshal
