#include "models/python/pickle.h"

#include "engine/core/text.h"
#include "models/python/python_calls.h"
#include "models/strings.h"

#include <QtEndian>

#include <bit>
#include <map>

namespace skillwright {
namespace {

using Kind = PythonValue::Kind;

/// As Python's pickletools names them.
enum class Op : unsigned char {
    Mark = '(',
    EmptyTuple = ')',
    Stop = '.',
    Pop = '0',
    PopMark = '1',
    BinBytes = 'B',
    ShortBinBytes = 'C',
    BinFloat = 'G',
    BinInt = 'J',
    BinInt1 = 'K',
    BinInt2 = 'M',
    None = 'N',
    Reduce = 'R',
    BinString = 'T',
    ShortBinString = 'U',
    BinUnicode = 'X',
    EmptyList = ']',
    Append = 'a',
    Build = 'b',
    Global = 'c',
    Appends = 'e',
    BinGet = 'h',
    LongBinGet = 'j',
    BinPut = 'q',
    LongBinPut = 'r',
    SetItem = 's',
    Tuple = 't',
    SetItems = 'u',
    EmptyDict = '}',
    Proto = 0x80,
    NewObj = 0x81,
    Tuple1 = 0x85,
    Tuple2 = 0x86,
    Tuple3 = 0x87,
    NewTrue = 0x88,
    NewFalse = 0x89,
    Long1 = 0x8a,
    Long4 = 0x8b,
    ShortBinUnicode = 0x8c,
    EmptySet = 0x8f,
    AddItems = 0x90,
    FrozenSet = 0x91,
    NewObjEx = 0x92,
    StackGlobal = 0x93,
    Memoize = 0x94,
    Frame = 0x95,
    ByteArray8 = 0x96
};

/// A pickle may name one object many times, and fill it after naming it, so it is first read as
/// a graph of nodes. Their parts are positions among the nodes; a Dict's are keys and items in
/// turn.
class Unpickler
{
public:
    explicit Unpickler(std::string_view bytes)
        : m_bytes(bytes)
    {}

    PythonValue whole()
    {
        python_limits::checkLength(m_bytes);
        for (Op op = next(); op != Op::Stop; op = next()) {
            if (!readScalar(op) && !readContainer(op) && !readObject(op) && !readControl(op))
                refuse(translated(trNoop("instruction {} is not one that Python writes for data"),
                                  static_cast<int>(op)));
        }
        return unfolded(pop(), 0);
    }

private:
    using Parts = std::vector<size_t>;
    struct Node
    {
        Kind kind = Kind::None;
        double number = 0;
        std::string_view text;
        Parts parts;
        std::optional<size_t> arguments; ///< it is a call of `text`, and `parts` were added after
    };

    [[noreturn]] void refuse(const std::string &cause) const
    {
        throw Error(
            translated(trNoop("The stored value cannot be read, at byte {}: {}"), m_at, cause));
    }

    std::string_view take(std::uint64_t count)
    {
        if (count > m_bytes.size() - m_at)
            refuse(translated(trNoop("it stops short")));
        m_at += count;
        return m_bytes.substr(m_at - count, count);
    }

    Op next() { return static_cast<Op>(take(1)[0]); }

    std::uint64_t littleEndian(int size)
    {
        std::uint64_t number = 0;
        for (int shift = 0; const char byte : take(size))
            number |= std::uint64_t{static_cast<unsigned char>(byte)} << (8 * shift++);
        return number;
    }

    double signedNumber(std::uint64_t size)
    {
        const std::string_view bytes = take(size);
        double number = bytes.empty() || static_cast<signed char>(bytes.back()) >= 0 ? 0 : -1;
        for (auto byte = bytes.rbegin(); byte != bytes.rend(); ++byte)
            number = number * 256 + static_cast<unsigned char>(*byte);
        return number;
    }

    std::string_view line()
    {
        const std::string_view text =
            take(std::min(m_bytes.find('\n', m_at), m_bytes.size()) - m_at);
        take(1);
        return text;
    }

    void count()
    {
        if (++m_count > 2 * python_limits::values)
            refuse(translated(trNoop("it holds more than {} values"),
                              showCount(python_limits::values)));
    }

    bool push(Node node)
    {
        count();
        m_stack.push_back(m_nodes.size());
        m_nodes.push_back(std::move(node));
        return true;
    }

    Parts popLast(size_t many)
    {
        if (many > m_stack.size() - (m_marks.empty() ? 0 : m_marks.back()))
            refuse(translated(trNoop("an instruction has nothing to work on")));
        Parts parts(m_stack.end() - static_cast<std::ptrdiff_t>(many), m_stack.end());
        m_stack.resize(m_stack.size() - many);
        return parts;
    }

    size_t pop() { return popLast(1)[0]; }
    size_t top() { return m_stack.emplace_back(pop()); }

    Parts popToMark()
    {
        if (m_marks.empty())
            refuse(translated(trNoop("a list was never begun")));
        Parts parts = popLast(m_stack.size() - m_marks.back());
        m_marks.pop_back();
        return parts;
    }

    bool extendTop(const Parts &more)
    {
        Parts &parts = m_nodes[top()].parts;
        parts.insert(parts.end(), more.begin(), more.end());
        return true;
    }

    bool readScalar(Op op)
    {
        const auto number = [this](auto value) {
            return push({Kind::Number, static_cast<double>(value)});
        };
        const auto sized = [this](Kind kind, int sizeBytes) {
            return push({.kind = kind, .text = take(littleEndian(sizeBytes))});
        };
        switch (op) {
        case Op::None:
            return push({});
        case Op::NewTrue:
        case Op::NewFalse:
            return push({Kind::Bool, op == Op::NewTrue ? 1.0 : 0.0});
        case Op::BinInt1:
        case Op::BinInt2:
            return number(littleEndian(op == Op::BinInt1 ? 1 : 2));
        case Op::BinInt:
            return number(signedNumber(4));
        case Op::Long1:
        case Op::Long4:
            return number(signedNumber(littleEndian(op == Op::Long1 ? 1 : 4)));
        case Op::BinFloat:
            return number(std::bit_cast<double>(qbswap<quint64>(littleEndian(8))));
        case Op::ShortBinUnicode:
        case Op::ShortBinString:
            return sized(Kind::Text, 1);
        case Op::BinUnicode:
        case Op::BinString:
            return sized(Kind::Text, 4);
        case Op::ShortBinBytes:
            return sized(Kind::Other, 1);
        case Op::BinBytes:
            return sized(Kind::Other, 4);
        case Op::ByteArray8:
            return sized(Kind::Other, 8);
        default:
            return false;
        }
    }

    bool readContainer(Op op)
    {
        switch (op) {
        case Op::EmptyDict:
            return push({Kind::Dict});
        case Op::EmptyList:
        case Op::EmptyTuple:
        case Op::EmptySet:
            return push({Kind::List});
        case Op::Tuple:
        case Op::FrozenSet:
            return push({.kind = Kind::List, .parts = popToMark()});
        case Op::Tuple1:
        case Op::Tuple2:
        case Op::Tuple3:
            return push(
                {.kind = Kind::List,
                 .parts = popLast(static_cast<size_t>(op) - static_cast<size_t>(Op::Tuple1) + 1)});
        case Op::Append:
        case Op::SetItem:
            return extendTop(popLast(op == Op::Append ? 1 : 2));
        case Op::Appends:
        case Op::AddItems:
        case Op::SetItems:
            return extendTop(popToMark());
        default:
            return false;
        }
    }

    bool readObject(Op op)
    {
        switch (op) {
        case Op::Global:
            line(); // the module
            return push({.kind = Kind::Other, .text = line()});
        case Op::StackGlobal:
            return push({.kind = Kind::Other, .text = m_nodes[popLast(2)[1]].text});
        case Op::Reduce:
        case Op::NewObj:
        case Op::NewObjEx: {
            const Parts call = popLast(op == Op::NewObjEx ? 3 : 2);
            return push({.kind = Kind::Other, .text = m_nodes[call[0]].text, .arguments = call[1]});
        }
        case Op::Build: // an object's own state, of which nothing is needed
        case Op::Pop:
            pop();
            return true;
        default:
            return false;
        }
    }

    bool readControl(Op op)
    {
        switch (op) {
        case Op::Proto:
        case Op::Frame:
            take(op == Op::Proto ? 1 : 8);
            return true;
        case Op::Mark:
            count();
            m_marks.push_back(m_stack.size());
            return true;
        case Op::PopMark:
            popToMark();
            return true;
        case Op::Memoize:
        case Op::BinPut:
        case Op::LongBinPut: {
            const std::uint64_t slot =
                op == Op::Memoize ? m_memo.size() : littleEndian(op == Op::BinPut ? 1 : 4);
            count();
            m_memo[slot] = top();
            return true;
        }
        case Op::BinGet:
        case Op::LongBinGet: {
            const auto found = m_memo.find(littleEndian(op == Op::BinGet ? 1 : 4));
            if (found == m_memo.end())
                refuse(translated(trNoop("it refers to a value that is not there")));
            count();
            m_stack.push_back(found->second);
            return true;
        }
        default:
            return false;
        }
    }

    /// A node that is named many times counts each time, so a small pickle cannot unfold to a vast
    /// one.
    PythonValue unfolded(size_t position, int depth)
    {
        const Node &node = m_nodes[position];
        if (depth > python_limits::depth)
            refuse(translated(trNoop("values are nested more than {} deep, or hold themselves"),
                              python_limits::depth));
        m_unfoldedBytes += node.text.size();
        if (++m_unfoldedValues > python_limits::values || m_unfoldedBytes > python_limits::bytes)
            refuse(translated(trNoop("it unfolds to more than {} values or {} MB"),
                              showCount(python_limits::values), python_limits::bytes >> 20));
        PythonValue value = node.arguments
                                ? called(node.text, unfolded(*node.arguments, depth + 1).items)
                                : PythonValue{node.kind, node.number, std::string(node.text)};
        for (size_t part = 0; value.kind == Kind::List && part < node.parts.size(); ++part)
            value.items.push_back(unfolded(node.parts[part], depth + 1));
        for (size_t part = 1; value.kind == Kind::Dict && part < node.parts.size(); part += 2) {
            const PythonValue key = unfolded(node.parts[part - 1], depth + 1);
            value.add(key, unfolded(node.parts[part], depth + 1));
        }
        return value;
    }

    static PythonValue called(std::string_view name, std::vector<PythonValue> arguments)
    {
        constexpr size_t packedTime = 10;
        if (name != "datetime" || arguments.empty() || arguments[0].text.size() != packedTime)
            return pythonCall(name, std::move(arguments));
        // Two bytes of year, then one each to the second. The month's top bit is not the month's.
        const auto byte = [&](size_t index) {
            return static_cast<double>(static_cast<unsigned char>(arguments[0].text[index])
                                       & (index == 2 ? 0x7f : 0xff));
        };
        return pythonTime({byte(0) * 256 + byte(1), byte(2), byte(3), byte(4), byte(5), byte(6)},
                          arguments.size() > 1 ? arguments[1] : PythonValue(),
                          (arguments[0].text[2] & 0x80) != 0);
    }

    std::string_view m_bytes;
    size_t m_at = 0;
    size_t m_count = 0;
    size_t m_unfoldedValues = 0;
    size_t m_unfoldedBytes = 0;
    std::vector<Node> m_nodes;
    Parts m_stack;
    Parts m_marks;
    std::map<std::uint64_t, size_t> m_memo;
};

} // namespace

PythonValue parsePickle(std::string_view bytes)
{
    return Unpickler(bytes).whole();
}

} // namespace skillwright
