#pragma once

#include <dlfcn.h>

#include <string>

#include "cornered/errors.hpp"

namespace cornered::core {

/// A shared library that is loaded on first need, since linking it would slow every start.
class LoadedLibrary {
 public:
  /// Throws InputError if it is not installed.
  explicit LoadedLibrary(const std::string& name) : handle_(dlopen(name.c_str(), RTLD_LAZY)) {
    if (handle_ == nullptr) throw InputError("this needs the library " + name + "; install it");
  }

  template <class Function>
  Function* find(const char* name) const {
    return reinterpret_cast<Function*>(dlsym(handle_, name));
  }

 private:
  void* handle_;
};

}  // namespace cornered::core

/// A function of a loaded library, with the type that its header declares.
#define CORNERED_LOADED(library, function) (library).find<decltype(function)>(#function)
