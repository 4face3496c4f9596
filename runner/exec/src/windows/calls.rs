//! The calls into the operating system, and so all `unsafe` on Windows.
//!
//! Each handle that is passed is borrowed from its owner, so it is open during the call.

#![allow(unsafe_code)]

use std::fs::File;
use std::io::{self, PipeReader, PipeWriter};
use std::os::windows::io::{AsRawHandle, FromRawHandle, OwnedHandle};
use std::ptr::{null, null_mut};
use std::time::Duration;

use windows_sys::Wdk::System::SystemInformation::{
    NtQuerySystemInformation, SystemProcessInformation,
};
use windows_sys::Win32::Foundation::{
    ERROR_ALREADY_EXISTS, FILETIME, GetLastError, HANDLE, STATUS_INFO_LENGTH_MISMATCH,
    WAIT_OBJECT_0,
};
use windows_sys::Win32::Storage::FileSystem::{
    BY_HANDLE_FILE_INFORMATION, GetFileInformationByHandle,
};
use windows_sys::Win32::System::Console as console;
use windows_sys::Win32::System::Diagnostics::Debug as debug;
use windows_sys::Win32::System::JobObjects as jobs;
use windows_sys::Win32::System::Memory::{MEMORY_BASIC_INFORMATION, VirtualQueryEx};
use windows_sys::Win32::System::Pipes::{CreatePipe, PeekNamedPipe};
use windows_sys::Win32::System::ProcessStatus::{K32GetProcessMemoryInfo, PROCESS_MEMORY_COUNTERS};
use windows_sys::Win32::System::Threading as threading;
use windows_sys::Win32::System::WindowsProgramming::{
    SYSTEM_PROCESS_INFORMATION, SYSTEM_THREAD_INFORMATION,
};
use windows_sys::core::BOOL;

/// The usual 4 KB would make a program wait for each poll.
const PIPE_BYTES: u32 = 1 << 20;
const MAX_MEMBERS: usize = 1024;

fn check(result: BOOL) -> io::Result<()> {
    if result == 0 { Err(io::Error::last_os_error()) } else { Ok(()) }
}

/// # Safety
/// The handle is null, or open and has no other owner.
unsafe fn own(handle: HANDLE) -> io::Result<OwnedHandle> {
    check((!handle.is_null()).into())?;
    // SAFETY: the caller has promised that.
    Ok(unsafe { OwnedHandle::from_raw_handle(handle) })
}

fn size<T>(_: &T) -> u32 {
    size_of::<T>() as u32
}

/// Windows counts time in steps of 100 ns.
fn duration(steps: u64) -> Duration {
    Duration::from_nanos(steps.saturating_mul(100))
}

/// Says whether the process has ended.
pub fn wait(process: &impl AsRawHandle, milliseconds: u32) -> bool {
    // SAFETY: the call takes no pointers.
    unsafe {
        threading::WaitForSingleObject(process.as_raw_handle(), milliseconds) == WAIT_OBJECT_0
    }
}

pub fn pipe() -> io::Result<(PipeReader, PipeWriter)> {
    let mut reader = null_mut();
    let mut writer = null_mut();
    // SAFETY: both pointers are to live values, which get new handles.
    unsafe {
        check(CreatePipe(&mut reader, &mut writer, null(), PIPE_BYTES))?;
        Ok((own(reader)?.into(), own(writer)?.into()))
    }
}

/// Whether reading would return data at once.
pub fn has_data(pipe: &PipeReader) -> bool {
    let mut bytes = 0;
    // SAFETY: the one pointer is to a live value, and the others may be null.
    unsafe {
        PeekNamedPipe(pipe.as_raw_handle(), null_mut(), 0, null_mut(), &mut bytes, null_mut())
    };
    bytes > 0
}

/// Children inherit this. A dialog about a crash or a missing DLL would wait for a click.
pub fn forbid_error_dialogs() {
    // SAFETY: the call takes no pointers.
    unsafe { debug::SetErrorMode(debug::SEM_FAILCRITICALERRORS | debug::SEM_NOGPFAULTERRORBOX) };
}

pub fn create_job() -> io::Result<OwnedHandle> {
    let mut limits = jobs::JOBOBJECT_EXTENDED_LIMIT_INFORMATION::default();
    limits.BasicLimitInformation.LimitFlags = jobs::JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE
        | jobs::JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION;
    let class = jobs::JobObjectExtendedLimitInformation;
    // SAFETY: the handle is new, and `limits` has the type and the size that the class asks for.
    unsafe {
        let job = own(jobs::CreateJobObjectW(null(), null()))?;
        let value = (&raw const limits).cast();
        check(jobs::SetInformationJobObject(job.as_raw_handle(), class, value, size(&limits)))?;
        Ok(job)
    }
}

pub fn join_job(job: &OwnedHandle, process: &impl AsRawHandle) -> io::Result<()> {
    // SAFETY: the call takes no pointers.
    check(unsafe { jobs::AssignProcessToJobObject(job.as_raw_handle(), process.as_raw_handle()) })
}

/// Does not wait for the processes to end.
pub fn terminate_job(job: &OwnedHandle, exit_code: i32) {
    // SAFETY: the call takes no pointers.
    unsafe { jobs::TerminateJobObject(job.as_raw_handle(), exit_code as u32) };
}

/// # Safety
/// `T` has the layout that the class asks for.
unsafe fn query_job<T>(job: &OwnedHandle, class: jobs::JOBOBJECTINFOCLASS, value: &mut T) {
    let bytes = size(value);
    let value = (&raw mut *value).cast();
    // SAFETY: the caller has promised the layout, and the call is told the size.
    unsafe {
        jobs::QueryInformationJobObject(job.as_raw_handle(), class, value, bytes, null_mut())
    };
}

/// The processor time of all that have been in the job.
pub fn job_time(job: &OwnedHandle) -> Duration {
    let mut account = jobs::JOBOBJECT_BASIC_ACCOUNTING_INFORMATION::default();
    // SAFETY: `account` has the type that the class asks for.
    unsafe { query_job(job, jobs::JobObjectBasicAccountingInformation, &mut account) };
    duration((account.TotalUserTime + account.TotalKernelTime) as u64)
}

/// The ids of the processes that are in the job now.
pub fn job_members(job: &OwnedHandle) -> Vec<u32> {
    /// `JOBOBJECT_BASIC_PROCESS_ID_LIST`, with room for more than one.
    #[repr(C)]
    struct List {
        assigned: u32,
        listed: u32,
        ids: [usize; MAX_MEMBERS],
    }
    let mut list = List { assigned: 0, listed: 0, ids: [0; MAX_MEMBERS] };
    // SAFETY: `list` has the layout that the class asks for.
    unsafe { query_job(job, jobs::JobObjectBasicProcessIdList, &mut list) };
    list.ids.iter().take(list.listed as usize).map(|&id| id as u32).collect()
}

pub fn open_process(id: u32) -> io::Result<OwnedHandle> {
    let access = threading::PROCESS_QUERY_LIMITED_INFORMATION
        | threading::PROCESS_VM_READ
        | threading::PROCESS_SYNCHRONIZE;
    // SAFETY: the call takes no pointers, and the handle is new.
    unsafe { own(threading::OpenProcess(access, 0, id)) }
}

/// All zeros if it cannot be read.
pub fn memory(process: &impl AsRawHandle) -> PROCESS_MEMORY_COUNTERS {
    let mut counters = PROCESS_MEMORY_COUNTERS::default();
    let bytes = size(&counters);
    // SAFETY: the pointer is to a live value of this size.
    unsafe { K32GetProcessMemoryInfo(process.as_raw_handle(), &mut counters, bytes) };
    counters
}

/// The id and the state of each thread of these processes.
pub fn threads_of(processes: &[u32]) -> Vec<(u32, u32)> {
    /// # Safety
    /// Any bytes are a valid `T`.
    unsafe fn read<T>(buffer: &[u64], offset: usize) -> T {
        assert!(offset + size_of::<T>() <= size_of_val(buffer));
        // SAFETY: the bytes are inside the buffer.
        unsafe { buffer.as_ptr().byte_add(offset).cast::<T>().read_unaligned() }
    }
    let mut buffer = vec![0u64; 64 << 10];
    loop {
        let bytes = size_of_val(&buffer[..]) as u32;
        let start = buffer.as_mut_ptr().cast();
        // SAFETY: the buffer is live and aligned, and the call is told its size.
        match unsafe {
            NtQuerySystemInformation(SystemProcessInformation, start, bytes, null_mut())
        } {
            STATUS_INFO_LENGTH_MISMATCH => buffer.resize(2 * buffer.len(), 0),
            0.. => break,
            _ => return Vec::new(),
        }
    }
    let mut threads = Vec::new();
    let mut offset = 0;
    loop {
        // SAFETY: the type is plain data.
        let process: SYSTEM_PROCESS_INFORMATION = unsafe { read(&buffer, offset) };
        if processes.contains(&(process.UniqueProcessId as u32)) {
            for index in 0..process.NumberOfThreads as usize {
                let place =
                    offset + size_of_val(&process) + index * size_of::<SYSTEM_THREAD_INFORMATION>();
                // SAFETY: the type is plain data.
                let thread: SYSTEM_THREAD_INFORMATION = unsafe { read(&buffer, place) };
                threads.push((thread.ClientId.UniqueThread as u32, thread.ThreadState));
            }
        }
        if process.NextEntryOffset == 0 {
            return threads;
        }
        offset += process.NextEntryOffset as usize;
    }
}

pub fn open_thread(id: u32) -> io::Result<OwnedHandle> {
    let access = threading::THREAD_QUERY_INFORMATION
        | threading::THREAD_SUSPEND_RESUME
        | threading::THREAD_GET_CONTEXT;
    // SAFETY: the call takes no pointers, and the handle is new.
    unsafe { own(threading::OpenThread(access, 0, id)) }
}

pub fn resume(thread: &OwnedHandle) -> io::Result<()> {
    // SAFETY: the call takes no pointers.
    check((unsafe { threading::ResumeThread(thread.as_raw_handle()) } != u32::MAX).into())
}

pub fn thread_time(thread: &OwnedHandle) -> Duration {
    let mut times = [FILETIME::default(); 4];
    let [start, end, kernel, user] = &mut times;
    // SAFETY: all pointers are to live values.
    unsafe { threading::GetThreadTimes(thread.as_raw_handle(), start, end, kernel, user) };
    let steps =
        |time: &FILETIME| u64::from(time.dwHighDateTime) << 32 | u64::from(time.dwLowDateTime);
    duration(steps(kernel) + steps(user))
}

/// How much of its stack a thread of another process uses now. 0 if that cannot be read.
pub fn stack_depth(process: &impl AsRawHandle, thread: &OwnedHandle) -> u64 {
    #[repr(C, align(16))]
    struct Aligned(debug::CONTEXT);
    let Aligned(context) = &mut Aligned(debug::CONTEXT::default());
    #[cfg(target_arch = "x86_64")]
    let (flags, pointer) = (debug::CONTEXT_CONTROL_AMD64, |it: &debug::CONTEXT| it.Rsp);
    #[cfg(target_arch = "aarch64")]
    let (flags, pointer) = (debug::CONTEXT_CONTROL_ARM64, |it: &debug::CONTEXT| it.Sp);
    #[cfg(target_arch = "x86")]
    let (flags, pointer) = (debug::CONTEXT_CONTROL_X86, |it: &debug::CONTEXT| it.Esp);
    context.ContextFlags = flags;
    let mut region = MEMORY_BASIC_INFORMATION::default();
    // SAFETY: both values are live and aligned. The address is only looked up, never read.
    unsafe {
        if threading::SuspendThread(thread.as_raw_handle()) == u32::MAX {
            return 0;
        }
        if debug::GetThreadContext(thread.as_raw_handle(), context) != 0 {
            let address = pointer(context) as usize as *const _;
            VirtualQueryEx(process.as_raw_handle(), address, &mut region, size_of_val(&region));
        }
    }
    let _ = resume(thread);
    // The region reaches from the stack pointer's page to the top of the stack.
    if region.AllocationBase.is_null() { 0 } else { region.RegionSize as u64 }
}

/// The same for each path to one file or folder.
pub fn identity(file: &File) -> io::Result<[u32; 3]> {
    let mut data = BY_HANDLE_FILE_INFORMATION::default();
    // SAFETY: the pointer is to a live value.
    check(unsafe { GetFileInformationByHandle(file.as_raw_handle(), &mut data) })?;
    Ok([data.dwVolumeSerialNumber, data.nFileIndexHigh, data.nFileIndexLow])
}

/// Takes a name until the handle closes. `None` if it is taken.
pub fn take_name(name: &str) -> io::Result<Option<OwnedHandle>> {
    let name: Vec<u16> = name.encode_utf16().chain([0]).collect();
    // SAFETY: the name ends with a zero, and the handle is new.
    unsafe {
        let mutex = own(threading::CreateMutexW(null(), 0, name.as_ptr()))?;
        Ok((GetLastError() != ERROR_ALREADY_EXISTS).then_some(mutex))
    }
}

/// The handler runs in a thread of its own, on Ctrl-C, on Ctrl-Break and when the console closes.
pub fn on_interrupt(handler: extern "system" fn(u32) -> BOOL) -> io::Result<()> {
    // SAFETY: a function lives as long as the process.
    check(unsafe { console::SetConsoleCtrlHandler(Some(handler), 1) })
}

pub fn console_mode(file: &File) -> io::Result<u32> {
    let mut mode = 0;
    // SAFETY: the pointer is to a live value.
    check(unsafe { console::GetConsoleMode(file.as_raw_handle(), &mut mode) }).map(|()| mode)
}

pub fn set_console_mode(file: &File, mode: u32) -> io::Result<()> {
    // SAFETY: the call takes no pointers.
    check(unsafe { console::SetConsoleMode(file.as_raw_handle(), mode) })
}

pub fn console_window(screen: &File) -> io::Result<console::SMALL_RECT> {
    let mut data = console::CONSOLE_SCREEN_BUFFER_INFO::default();
    // SAFETY: the pointer is to a live value.
    check(unsafe { console::GetConsoleScreenBufferInfo(screen.as_raw_handle(), &mut data) })?;
    Ok(data.srWindow)
}

/// In UTF-16, so the console's code page does not matter.
pub fn write_console(screen: &File, text: &str) -> io::Result<()> {
    let units: Vec<u16> = text.encode_utf16().collect();
    let screen = screen.as_raw_handle();
    let mut rest = &units[..];
    while !rest.is_empty() {
        let mut written = 0;
        let length = rest.len() as u32;
        // SAFETY: both pointers are to live values, and the call is told the text's length.
        check(unsafe {
            console::WriteConsoleW(screen, rest.as_ptr(), length, &mut written, null())
        })?;
        rest = &rest[written as usize..];
    }
    Ok(())
}

/// Waits for events, and gives the text that they type.
pub fn read_console(keyboard: &File) -> io::Result<String> {
    let mut records = [console::INPUT_RECORD::default(); 256];
    let room = records.len() as u32;
    let mut count = 0;
    // SAFETY: both pointers are to live values, and the call is told how many records fit.
    check(unsafe {
        console::ReadConsoleInputW(keyboard.as_raw_handle(), records.as_mut_ptr(), room, &mut count)
    })?;
    let mut units = Vec::new();
    for record in &records[..count as usize] {
        // SAFETY: the unions are plain data, and all their bytes are set.
        let (key, unit) =
            unsafe { (record.Event.KeyEvent, record.Event.KeyEvent.uChar.UnicodeChar) };
        if u32::from(record.EventType) == console::KEY_EVENT && key.bKeyDown != 0 && unit != 0 {
            units.extend(std::iter::repeat_n(unit, key.wRepeatCount.max(1).into()));
        }
    }
    Ok(String::from_utf16_lossy(&units))
}
