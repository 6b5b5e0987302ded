#include "core/io/marshal/writer.h"

#include "core/base/limits.h"
#include "core/base/tr.h"

namespace tilewright::marshal {

QByteArray shortestForm(qint64 number) {
    if (number > -124 && number < 123)
        return {1, static_cast<char>(number + (number > 0 ? 5 : 0) - (number < 0 ? 5 : 0))};
    QByteArray digits;
    for (qint64 rest = number; rest != 0 && rest != -1; rest >>= 8)
        digits.append(static_cast<char>(rest));
    return static_cast<char>(number < 0 ? -digits.size() : digits.size()) + digits;
}

Result<QByteArray> Writer::write(const Value& root) {
    m_bytes = signature.toByteArray();
    writeValue(root);
    if (m_tooDeep)
        return fail(ErrorCode::TooLarge,
                    Tr::tr("The data would nest deeper than %1 levels.").arg(limits::nesting));
    return m_bytes;
}

void Writer::writeNumber(qint64 number) {
    m_bytes += m_document.m_spellings.value(number, shortestForm(number));
}

void Writer::writeBytes(const QByteArray& bytes) {
    writeNumber(bytes.size());
    m_bytes += bytes;
}

void Writer::writeList(const std::vector<Value*>& values, int valuesPerCount) {
    writeNumber(std::ssize(values) / valuesPerCount);
    for (const Value* value : values)
        writeValue(*value);
}

void Writer::writeValue(const Value& value, bool numbered) {
    // Removing an object moves what it shared to the next link, which may lie deeper.
    m_tooDeep = m_tooDeep || m_depth > limits::nesting;
    if (m_tooDeep)
        return;
    const Numbering numbering = numberingOf(value.tag, numbered);
    auto& earlier = numbering == Numbering::Symbol ? m_symbols : m_objects;
    if (const auto found = earlier.constFind(&value); found != earlier.constEnd()) {
        m_bytes +=
            static_cast<char>(numbering == Numbering::Symbol ? Tag::SymbolLink : Tag::ObjectLink);
        writeNumber(*found);
        return;
    }
    if (numbering == Numbering::Symbol || numbering == Numbering::Before)
        earlier.insert(&value, earlier.size());
    if (value.hasAttributes)
        m_bytes += static_cast<char>(Tag::Attributes);
    m_bytes += static_cast<char>(value.tag);
    ++m_depth;
    if (value.className)
        writeValue(*value.className);
    writeContent(value);
    if (value.hasAttributes)
        writeList(value.attributes, 2);
    --m_depth;
    if (numbering == Numbering::After)
        earlier.insert(&value, earlier.size());
}

void Writer::writeContent(const Value& value) {
    switch (value.tag) {
    case Tag::Nil:
    case Tag::True:
    case Tag::False:
        break;
    case Tag::Integer:
        writeNumber(value.number);
        break;
    case Tag::BigInteger:
        m_bytes += static_cast<char>(value.number);
        writeNumber(value.bytes.size() / 2);
        m_bytes += value.bytes;
        break;
    case Tag::Regexp:
        writeBytes(value.bytes);
        m_bytes += static_cast<char>(value.number);
        break;
    case Tag::Array:
        writeList(value.items, 1);
        break;
    case Tag::Hash:
    case Tag::HashWithDefault:
    case Tag::Object:
    case Tag::Struct:
        writeList(value.items, 2);
        break;
    case Tag::UserValue:
    case Tag::Data:
    case Tag::Extended:
    case Tag::Subclass:
        writeValue(*value.items.front(), !isPrefix(value.tag));
        break;
    default:
        writeBytes(value.bytes);
    }
}

} // namespace tilewright::marshal
