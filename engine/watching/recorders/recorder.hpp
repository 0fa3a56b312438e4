// Records a C or C++ program. It uses no header of the C++ library, to compile quickly and to
// declare no name that the program may use.
#include <stdio.h>

namespace gridreplay {
struct Bounds { long hits, side, events, size; };

inline Bounds &bounds() {
  static Bounds both[] = {ALL_BOUNDS};
  static FILE *detail = fopen("DETAIL_FILE", "r");
  return both[detail != 0];
}

inline long most_items() { return bounds().side * bounds().side + 700; }

struct Text {
  char *data;
  long size, room;
  void add(const char *more, long count) {
    if (size + count > room) {
      char *larger = new char[room = 2 * (size + count)];
      if (size) __builtin_memcpy(larger, data, size);
      delete[] data;
      data = larger;
    }
    __builtin_memcpy(data + size, more, count);
    size += count;
  }
  void add(const char *more) { add(more, __builtin_strlen(more)); }
  void number(long long value) {
    char digits[24], *at = digits + 24;
    for (long long rest = value; rest || at == digits + 24; rest /= 10)
      *--at = '0' + (value < 0 ? -(rest % 10) : rest % 10);
    if (value < 0) *--at = '-';
    add(at, digits + 24 - at);
  }
  void close(const char *bracket) { size -= data[size - 1] == ','; add(bracket); }
  // Takes other bytes, and says whether they differ from those that it had.
  bool becomes(const void *other, long count) {
    if (data && size == count && !__builtin_memcmp(data, other, count)) return false;
    size = 0;
    add((const char *)other, count);
    return true;
  }
};

template <int N> struct Rank : Rank<N - 1> {};
template <> struct Rank<0> {};
template <int> void get();

// Writes any value as JSON. Of the overloads of `put` that fit, the highest rank is taken.
struct Writer : Text {
  long nonzeros;

  template <class T> void value(const T &v) { put(v, Rank<8>()); }
  template <class T> void item(const T &v) { value(v); add(","); }
  template <class T> void field(const char *name, const T &v) { add("\""); add(name); add("\":"); item(v); }

  // Writes the part of an array that a small input can reach, without most of its trailing zeros.
  template <class T> void array(const T *first, const long *sizes, int rank, bool is_row) {
    long stride = 1;
    for (int at = 1; at < rank; at++) stride *= sizes[at];
    bool is_side = is_row ? sizes[0] < 600 : rank > 1 && stride > 9;
    long count = is_side ? bounds().side : most_items(), end = 0;
    add("[");
    for (long at = 0, last = -1; at < sizes[0] && at < count; at++) {
      long before = nonzeros;
      if (rank == 1) value(first[at]);
      else array(first + at * stride, sizes + 1, rank - 1, true);
      add(",");
      if (nonzeros > before) last = at;
      if (at <= last + 1 || sizes[0] <= 9) end = size;
    }
    if (end) size = end;
    close("]");
  }

  template <class T, size_t A, size_t B, size_t C> void put(const T (&v)[A][B][C], Rank<8>) {
    long sizes[] = {A, B, C};
    array(&v[0][0][0], sizes, 3, false);
  }
  template <class T, size_t A, size_t B> void put(const T (&v)[A][B], Rank<7>) {
    long sizes[] = {A, B};
    array(&v[0][0], sizes, 2, false);
  }
  template <class T, size_t A> void put(const T (&v)[A], Rank<6>) {
    long sizes[] = {A};
    array(&v[0], sizes, 1, false);
  }
  template <class T> auto put(const T &v, Rank<5>) -> decltype(v.gridreplay_fields(*this)) {
    add("{"); v.gridreplay_fields(*this); close("}");
  }
  template <class T, class = typename T::mapped_type> void put(const T &v, Rank<5>) {
    add("{\"#\":"); put(v, Rank<4>()); add("}");
  }
  template <class T> auto put(const T &v, Rank<4>) -> decltype(void(v.begin() != v.end())) {
    long left = 4 * most_items();
    add("[");
    for (auto at = v.begin(); at != v.end() && left--; ++at) item(*at);
    close("]");
  }
  template <class T, class Inner = typename T::container_type> void put(const T &v, Rank<3>) {
    struct Opened : T { static const Inner &of(const T &v) { return v.*&Opened::c; } };
    value(Opened::of(v));
  }
  template <template <class...> class T, class... Parts>
  auto put(const T<Parts...> &v, Rank<2>) -> decltype(void(get<0>(v))) {
    add("["); parts(v, Rank<sizeof...(Parts)>()); close("]");
  }
  template <class T> auto put(const T &v, Rank<1>) -> decltype(void(static_cast<long long>(v))) {
    nonzeros += static_cast<long long>(v) != 0;
    number(static_cast<long long>(v));
  }
  template <class T> void put(const T &, Rank<0>) { add("null"); }

  template <class T> void parts(const T &, Rank<0>) {}
  template <class T, int N> void parts(const T &v, Rank<N>) { parts(v, Rank<N - 1>()); item(get<N - 1>(v)); }
};

// The latest living instance of a variable.
struct Binding {
  const char *name;
  const void *address;
  void (*write)(Writer &, const Binding &);
  long bytes;  // How many bytes tell whether it has changed, or 0 if it owns other memory.
  long sizes[4];
  int rank;
};

struct Slot { Binding binding; Text bytes, json; };
static Slot slots[VARIABLE_COUNT + 1];
static int hits[2][100 * (LINE_COUNT + 1)], current;
static Text sites, row;
static Writer writer;

inline void add_changes() {
  for (Slot &slot : slots) {
    const Binding &bound = slot.binding;
    if (!bound.address || (bound.bytes && !slot.bytes.becomes(bound.address, bound.bytes))) continue;
    writer.size = 0;
    bound.write(writer, bound);
    if (!slot.json.becomes(writer.data, writer.size)) continue;
    row.add("\""); row.add(bound.name); row.add("\":"); row.add(writer.data, writer.size); row.add(",");
  }
}

inline bool reach(int site) {
  if (--bounds().events < 0 || bounds().size < 0) site = 0;
  sites.number(site);
  sites.add(",");
  current = site < 0 ? -site : site;
  if (++hits[site < 0][current] > bounds().hits) return true;
  row.size = 0;
  row.add("\x1e[["); row.add(sites.data, sites.size); row.close("],{");
  add_changes();
  row.close("}]\n");
  sites.size = 0;
  // At once, because the program may be about to crash.
  bounds().size -= fwrite(row.data, 1, row.size, stdout);
  fflush(stdout);
  if (!site) __builtin_trap();
  return true;
}

// Tells the recorder of a variable, for as long as the variable lives.
struct Variable {
  Binding &binding, outer;
  template <class T> Variable(int slot, const char *name, const T &v) : binding(slots[slot].binding), outer(binding) {
    binding = Binding{name, (const void *)&v, write_value<T>, plain_bytes<T>(1), {}, 0};
  }
  // For arrays, whose lengths may be known only as the program runs.
  template <class T, class... Sizes>
  Variable(int slot, const char *name, const T *first, long rows, Sizes... sizes) : binding(slots[slot].binding), outer(binding) {
    binding = Binding{name, (const void *)first, write_array<T>, 0, {rows, (long)sizes...}, 1 + sizeof...(sizes)};
    long stride = 1;
    for (int at = 1; at < binding.rank; at++) stride *= binding.sizes[at];
    long most = stride > 9 ? bounds().side : most_items();
    binding.bytes = plain_bytes<T>(stride * (rows < most ? rows : most));
  }
  ~Variable() { binding = outer; }

  template <class T> static long plain_bytes(long count) {
    return __is_trivially_copyable(T) && count * sizeof(T) < 500000 ? count * sizeof(T) : 0;
  }
  template <class T> static void write_value(Writer &to, const Binding &b) { to.value(*(const T *)b.address); }
  template <class T> static void write_array(Writer &to, const Binding &b) { to.array((const T *)b.address, b.sizes, b.rank, false); }
};

// Reports the return to the line that made a call.
struct Call {
  int caller;
  Call() : caller(current) {}
  ~Call() { if (caller) reach(-caller); }
};

// Converts to any pointer, as `void *` does in C.
struct Memory {
  void *address;
  template <class T> operator T *() const { return (T *)address; }
};
}
